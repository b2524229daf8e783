export function setUpChallenge() {}
