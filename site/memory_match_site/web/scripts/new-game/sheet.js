export function setUpNewGame() {}
