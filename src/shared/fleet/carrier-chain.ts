// A ship may be aboard one that is itself carried.

/** From each ship's id to that of the ship that it is aboard. */
type Carriers = ReadonlyMap<string, string | undefined>

/** A ship, what carries it, what carries that, and so on. A file's loop ends the walk. */
export function outwardsFrom(carriers: Carriers, shipId: string): Set<string> {
  const chain = new Set<string>()
  for (let id: string | undefined = shipId; id && !chain.has(id); id = carriers.get(id)) chain.add(id)
  return chain
}

/** Whether putting a ship aboard this carrier would put it, in the end, aboard itself. */
export function wouldCarryItself(carriers: Carriers, shipId: string, carrierId: string): boolean {
  return outwardsFrom(carriers, carrierId).has(shipId)
}
