/** The processor time that this process has used. Other programs' load disturbs it less than the wall clock. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
