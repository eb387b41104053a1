/** What differs between versions of the rules. */
export interface Version {
  /** The cue can be raised, and side spin makes the ball squirt. */
  realCue: boolean;
  /** In 8-ball, a foul on the break gives the ball in hand behind the head string, and not anywhere. */
  houseAfterBreakFoul: boolean;
  /** In pyramid, a ball may finish the rails and crossing that were begun by the ball that drove it. */
  drivenBallsCount: boolean;
  /** In practice, a cleared table stays until the player asks for a new rack. */
  asksToRack: boolean;
}

export const LEVEL_CUE: Version = {
  realCue: false,
  houseAfterBreakFoul: false,
  drivenBallsCount: false,
  asksToRack: false,
};

export const REAL_CUE: Version = { realCue: true, houseAfterBreakFoul: true, drivenBallsCount: true, asksToRack: true };
