/** The names under which the diagnostics that train show their progress, and are cancelled. */
export const DIAGNOSTIC_ERRANDS = {
  leakage: 'Rerunning the wrong way',
  hardness: 'Replaying the rounds',
}
