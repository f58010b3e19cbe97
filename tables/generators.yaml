# Generators: `/table name`, `/table stranger`, `/table place` and `/table find`.
# Each is a few patterns filled from the smaller tables under it. An entry that follows "a" or "an"
# carries the article itself, so that any combination reads properly.

name:
  - text: <name-given> <name-family>
    weight: 5
  - <name-given> the <name-epithet>
  - <name-given> “<name-nickname>” <name-family>

name-given:
  - Ada
  - Amara
  - Anselm
  - Asha
  - Bram
  - Calla
  - Caspar
  - Chidi
  - Dara
  - Dmitri
  - Edda
  - Elias
  - Emeka
  - Esme
  - Farid
  - Freya
  - Gideon
  - Greta
  - Hana
  - Hugo
  - Idris
  - Ilse
  - Imani
  - Ines
  - Jonah
  - Juno
  - Kasim
  - Keiko
  - Lazlo
  - Leila
  - Linus
  - Lucan
  - Mateo
  - Mei
  - Mirela
  - Nadia
  - Niall
  - Noor
  - Odile
  - Orrin
  - Petra
  - Priya
  - Quill
  - Rafi
  - Renata
  - Rosalind
  - Sabine
  - Silas
  - Sunil
  - Tamsin
  - Teo
  - Thandi
  - Ulla
  - Vera
  - Wren
  - Xavier
  - Yara
  - Yusuf
  - Zofia
  - Zuri

name-family:
  - Abara
  - Ashdown
  - Bellamy
  - Blackwood
  - Brandt
  - Calloway
  - Castellan
  - Crake
  - Dacosta
  - Delacroix
  - Dunmore
  - Eskola
  - Fairweather
  - Farrow
  - Galloway
  - Greaves
  - Haddad
  - Halloran
  - Ibarra
  - Ishida
  - Jessop
  - Kestrel
  - Kovac
  - Larkin
  - Lindqvist
  - Marlowe
  - Mbeki
  - Moreau
  - Nakamura
  - Nettle
  - Okafor
  - Orlov
  - Pell
  - Quarrie
  - Rahman
  - Rook
  - Salazar
  - Sandhu
  - Sorrel
  - Tallis
  - Thorne
  - Underhay
  - Valente
  - Vane
  - Voss
  - Whitlock
  - Winterbourne
  - Yarrow
  - Zhou
  - Zeller

name-epithet:
  - Bold
  - Elder
  - Younger
  - Unlucky
  - Patient
  - Quiet
  - Red
  - Grey
  - Lame
  - Lender
  - Honest
  - Unready
  - Tall
  - Twice-Drowned
  - Wanderer
  - Magpie
  - Penitent
  - Late
  - Generous
  - Sleepless

name-nickname:
  - Ace
  - Badger
  - Bishop
  - Buttons
  - Cinders
  - Doc
  - Duchess
  - Echo
  - Ferret
  - Halfpenny
  - Knuckles
  - Lucky
  - Moth
  - Patch
  - Pepper
  - Saint
  - Sparrow
  - Sunday
  - Tinker
  - Whisper

stranger:
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-want>
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-secret>

stranger-manner:
  - a weary
  - a cheerful
  - a nervous
  - a haughty
  - a soft-spoken
  - a blunt
  - an elderly
  - an eager
  - a sullen
  - a courteous
  - a watchful
  - an absent-minded
  - a boastful
  - a threadbare
  - an elegant
  - a devout
  - a sardonic
  - an apologetic
  - a restless
  - a grieving
  - a flirtatious
  - an unsmiling
  - a talkative
  - a very young

stranger-trade:
  - pedlar
  - soldier
  - cook
  - scholar
  - courier
  - healer
  - gambler
  - official
  - pilgrim
  - musician
  - smuggler
  - farmer
  - guide
  - servant
  - aristocrat
  - debt collector
  - gravedigger
  - pilot
  - thief
  - teacher
  - hunter
  - merchant
  - labourer
  - interpreter
  - tailor
  - fortune-teller
  - beggar
  - map-maker

stranger-mark:
  - ink-stained fingers
  - a borrowed coat
  - a fresh black eye
  - a laugh that carries
  - a missing thumb
  - very expensive boots
  - a persistent cough
  - an accent from nowhere
  - a small animal in one pocket
  - singed eyebrows
  - a half-erased tattoo
  - far too much luggage
  - a ring on a string
  - a beautiful voice
  - mud to the knees
  - one clouded eye
  - a smell of cloves
  - bitten nails
  - a face you almost know
  - a habit of counting things

stranger-want:
  - needs to be somewhere else by morning
  - is looking for a missing brother
  - wants a letter delivered, unread
  - has something to sell, and quickly
  - would do anything for a hot meal
  - is hunting the person who ruined the family
  - needs a witness
  - wants to come with you
  - is trying to return something stolen
  - has a warning that nobody will heed
  - is waiting for someone who is days late
  - wants one last chance to make good
  - needs a quarrel settled
  - is collecting on an old promise
  - wants to know who sent you
  - hopes to buy something of yours

stranger-secret:
  - is travelling under a dead friend's name
  - reports everything to someone powerful
  - is far richer than appearances suggest
  - saw something terrible last night
  - is officially dead
  - owes more than could be earned in a lifetime
  - has been following you for days
  - is hiding a fugitive
  - is ill, and concealing it
  - used to run this place
  - has been paid to delay you
  - is lying about being alone
  - knows a way in that nobody else does
  - let someone else take the blame
  - has deserted a post
  - is in love with an enemy

place:
  - <place-look> <place-kind> <place-setting>, where <place-event>
  - <place-look> <place-kind> that <place-feature>, where <place-event>

place-look:
  - a crumbling
  - a half-built
  - a once-grand
  - a cramped
  - an ancient
  - a fire-blackened
  - a well-kept
  - an overgrown
  - a fortified
  - a gaudy
  - a damp
  - a sprawling
  - a makeshift
  - a windswept
  - an unmarked
  - a freshly painted
  - a sunken
  - a gloomy
  - a modest
  - an imposing

place-kind:
  - inn
  - tower
  - shrine
  - market
  - warehouse
  - farmstead
  - library
  - workshop
  - prison
  - bathhouse
  - theatre
  - outpost
  - mansion
  - burial ground
  - infirmary
  - school
  - mine
  - gatehouse
  - garden
  - meeting hall
  - observatory
  - gambling den
  - camp
  - mill

place-setting:
  - at the edge of a cliff
  - beside a dry riverbed
  - on a disputed border
  - at the end of a long causeway
  - in the shadow of a huge statue
  - among older ruins
  - at a meeting of three roads
  - on an island
  - halfway up a mountain
  - behind a high wall
  - at the bottom of a crater
  - in the poorest part of town
  - a day from anywhere
  - above a black lake

place-feature:
  - smells of smoke and oranges
  - is bigger than it looks
  - has changed hands three times this year
  - appears on no map
  - is slowly sliding downhill
  - has only one way in
  - hums faintly at night
  - was built for some other purpose
  - the locals will not name
  - is overrun with birds
  - once belonged to a tyrant
  - echoes with dripping water
  - is hung with faded flags
  - two families both claim

place-event:
  - a meal has been left half eaten
  - someone is packing in a hurry
  - a funeral is under way
  - nobody speaks above a whisper
  - every lock has just been changed
  - you seem to be expected
  - an argument is about to turn ugly
  - one light is always kept burning
  - something is being dug up
  - strangers must surrender their weapons
  - a lost child is waiting
  - an auction is about to begin
  - somebody has been sleeping rough
  - a search has just been called off
  - old enemies meet under truce
  - the same mark is chalked on everything
  - a wedding has gone wrong
  - someone is singing, out of sight

find:
  - <find-state> <find-object>, <find-spot>
  - <find-state> <find-object> <find-oddity>
  - <find-state> <find-object> <find-oddity>, <find-spot>

find-state:
  - a battered
  - a tiny
  - an ornate
  - a scorched
  - a well-worn
  - a brand-new
  - an antique
  - a home-made
  - a bloodstained
  - a heavy
  - an expensive
  - a carefully mended
  - a dusty
  - a foreign
  - an ugly
  - a plain

find-object:
  - key
  - ring
  - notebook
  - knife
  - flask
  - mask
  - compass
  - locket
  - whistle
  - box
  - medal
  - glove
  - lamp
  - mirror
  - doll
  - map case
  - purse
  - figurine
  - bell
  - badge
  - comb
  - spyglass
  - cup
  - gaming piece

find-oddity:
  - with a name scratched out
  - that is still warm
  - bearing tomorrow's date
  - with a note tied to it
  - that smells of the sea
  - marked with your initials
  - that you last saw in childhood
  - stamped with an official seal
  - that someone has tried to destroy
  - with a row of tally marks on it
  - that is clearly one of a pair
  - worth far more than it looks
  - with a lock of hair wound round it
  - that rattles when shaken
  - covered in tiny writing
  - that animals shy away from

find-spot:
  - wrapped in oilcloth
  - half buried
  - left in plain sight
  - wedged into a crack
  - hanging from a nail
  - dropped by someone in a hurry
  - laid out like an offering
  - hidden under a loose stone
  - lying in a puddle
  - sewn into a scrap of lining
  - at the end of a trail of footprints
  - pushed almost out of reach
