// A link with no arcade around it, which sends whatever its parent tells it to.
import { Link } from '#main/net/link.ts';

let link: Link;
process.on('disconnect', () => process.exit());
process.on('message', async ({ meeting, write, close }) => {
  if (write) link.write(write);
  if (close) link.close('closed');
  if (!meeting) return;
  link = new Link(meeting, console.error);
  for (let news = { ok: true }, own = link; news.ok; process.send(news)) news = await own.read();
});
