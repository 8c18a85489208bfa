/** Whether this user is the one GM whom Foundry picks to do what only one client may. */
export function isActiveGM(): boolean {
  return game.users.activeGM?.isSelf ?? false;
}
