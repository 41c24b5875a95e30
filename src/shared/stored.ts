export interface InCampaign {
  /** Left out for what is played by the core rules. */
  readonly campaignId?: string
}

/** A design or a fleet as the app keeps it, in its database and in backups. */
export interface Stored<Value> extends InCampaign {
  readonly id: string
  /** A new random number with each change, by which a write sees that another window came first. */
  readonly revision: number
  /** Times are in milliseconds since 1970. */
  readonly updatedAt: number
  /** 0 unless it is in the bin. */
  readonly binnedAt: number
  readonly value: Value
}
