# Conditions that help whoever has them. Tab and the toolbar offer these as a bonus, and all others as a penalty.
good-conditions: [
  alert, blessed, braced, calm, clear-headed, composed, confident, determined, emboldened, fired up, focused,
  fresh-legged, heartened, hidden, in full flow, in practice, inspired, invigorated, invisible, keyed up, lucky,
  prepared, protected, refreshed, rested, silver-tongued, steady, sure-footed, unobtrusive, well fed, well oriented,
  wide awake,
]
