// One index holds each lane in two halves, the finished events and then the open ones, each in order. A claim so skips
// a lane's history, and adding an event touches one page of it.

/** SQL that is 1 for a pending or running event, and 0 for a finished one. `prefix` names the table, with its dot. */
export function openIn(prefix: string): string {
  return `CASE WHEN ${prefix}finished_at IS NULL THEN 1 ELSE 0 END`;
}

/** SQL for a column of a lane's greatest event, or null. With `rival`, the name of a row, it must be greater than that. */
export function greatestOf(lane: string, column: string, rival?: string): string {
  const top = (value: string, name: string, open: number, over?: string) => `(
      SELECT ${value} FROM bona_fide_events AS ${name}
      WHERE ${name}.lane = ${lane} AND ${openIn(`${name}.`)} = ${open}
        ${over ? `AND (${name}.ord, ${name}.id) > (${over}.ord, ${over}.id)` : ''}
      ORDER BY ${name}.ord DESC, ${name}.id DESC LIMIT 1)`;
  const unlessOvertaken = `CASE WHEN ${top('1', 'past', 0, 'live')} IS NULL THEN live.${column} END`;
  return `coalesce(${top(unlessOvertaken, 'live', 1, rival)}, ${top(`past.${column}`, 'past', 0, rival)})`;
}
