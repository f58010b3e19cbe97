# The major condition that a player character gets at 0 stamina: an injury, a shock, lost gear or capture.
# Each reads in "Finn is now …", whatever the cause.
taken-out:
  # Injury
  - badly hurt
  - barely able to stand
  - racked with pain
  - feverish
  - concussed
  - lame in one leg
  - weak as a kitten
  - prone to blackouts

  # Shock
  - in deep shock
  - plagued by nightmares
  - missing some memories
  - broken in spirit
  - afraid to be alone
  - unable to stop shaking

  # Loss
  - stripped of valuables
  - without supplies
  - missing a treasured keepsake

  # Capture
  - held captive
  - at a stranger's mercy
  - left for dead
