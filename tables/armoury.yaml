# Ready-made gear: `/equip Long sword` looks the name up here. Each line is a gear line, as typed at the prompt.
# Light, medium and heavy weapons need 0, 1 and 2 negative tags, and armour needs 1, 2 and 3.
# A magic weapon needs none; magic, advanced or natural armour needs one fewer.
armoury:
  # The rulebook's ready-made weapons
  Dagger: light weapon +small +thrown
  Long sword: medium weapon -heavy
  Pole axe: medium weapon +long -obvious
  Revolver: medium weapon +small -noisy
  Battle axe: heavy weapon -two-handed -obvious
  Machine gun: heavy weapon +ranged -obvious -noisy

  # The kinds that the rulebook classes
  Club: light weapon +blunt
  Bow: light weapon +ranged -two-handed
  Small pistol: light weapon +small +ranged -noisy
  Improvised weapon: light weapon +unexpected -flimsy
  Sword: medium weapon +sharp -obvious
  Crossbow: medium weapon +ranged -two-handed
  Handgun: medium weapon +ranged -noisy
  Light rifle: medium weapon +ranged -two-handed -noisy
  Greatsword: heavy weapon +long -two-handed -heavy
  Huge club: heavy weapon +blunt -two-handed -heavy
  Heavy crossbow: heavy weapon +ranged -two-handed -slow
  Heavy firearm: heavy weapon +ranged -two-handed -noisy

  # Blades, sticks and stones
  Knife: light weapon +small +sharp
  Hatchet: light weapon +thrown
  Quarterstaff: light weapon +long -two-handed
  Sling: light weapon +small +ranged
  Whip: light weapon +long +entangling -noisy
  Cutlass: medium weapon +sharp -obvious
  Rapier: medium weapon +quick -fragile
  Mace: medium weapon +blunt -heavy
  Spear: medium weapon +long +thrown -obvious
  Harpoon: medium weapon +thrown +barbed -unwieldy
  Longbow: medium weapon +ranged -two-handed
  Halberd: heavy weapon +long -two-handed -obvious
  War hammer: heavy weapon +blunt -heavy -slow

  # Powder and the modern age
  Knuckleduster: light weapon +small
  Crowbar: light weapon +handy
  Machete: medium weapon +sharp -obvious
  Flintlock: medium weapon +ranged -slow -noisy
  Musket: heavy weapon +ranged -two-handed -slow -noisy
  Shotgun: heavy weapon +ranged -two-handed -noisy
  Sniper rifle: heavy weapon +ranged +accurate -two-handed -obvious
  Chainsaw: heavy weapon +terrifying -two-handed -noisy

  # Sorcery and the far future
  Wand: magic light weapon +small +ranged
  Runeblade: magic medium weapon +sharp
  Stunner: light weapon +small +quiet
  Blaster: medium weapon +ranged -noisy
  Plasma rifle: heavy weapon +ranged -two-handed -overheating

  # Armour
  Leather armour: light armour -obvious
  Padded coat: light armour +warm -cumbersome
  Ballistic vest: light armour +discreet -stifling
  Spacesuit: light armour +sealed -cumbersome
  Chain mail: medium armour -heavy -noisy
  Breastplate: medium armour -heavy -obvious
  Riot gear: medium armour -cumbersome -obvious
  Plate armour: heavy armour -cumbersome -heavy -noisy
  Warded cloak: magic light armour +discreet
  Smart suit: advanced light armour +discreet
  Powered armour: advanced heavy armour +strong -noisy -obvious
  Thick hide: natural light armour

  # Shields
  Shield: shield
  Buckler: shield +small
  Tower shield: shield +broad -cumbersome

  # Other things worth a die
  Rope: item +long
  Lantern: item +bright -obvious
  Grappling hook: item +thrown -noisy
  Lockpick: item +small +precise
  Spyglass: item +far-seeing -fragile
  First aid kit: item +well-stocked
  Toolkit: item +handy -heavy
