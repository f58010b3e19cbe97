# Names, strangers, places, finds and twists for any decade since 1890. The small tables keep the built-in names and
# grammar, since the open topics draw on them too. An entry that follows "a" or "an" carries the article itself.

name:
  - text: <name-given> <name-family>
    weight: 8
  - <name-title> <name-family>

name-given: [Abel, Ada, Agnes, Alma, Ambrose, Anjali, Augustin, Cecily, Clement, Constance, Cornelius, Dorcas, Edith,
  Edmund, Elke, Enoch, Esme, Ezra, Farid, Hester, Ignatius, Ines, Ivo, Josiah, Judith, Kwame, Lavinia, Leopold, Mabel,
  Maud, Miriam, Noor, Odile, Osgood, Ruth, Silas, Sumiko, Tabitha, Tomasz, Winifred]

name-family: [Achterberg, Adeyemi, Aldous, Amory, Baptiste, Blyth, Carrow, Coldwell, Crake, Dacre, Dunnock, Eskdale,
  Fell, Garrity, Halloran, Hask, Ibbotson, Kessler, Kurata, Lacey, Loame, Marchbanks, Mercado, Mott, Nayar, Orchard,
  Pell, Quennell, Rask, Sallow, Sayce, Szabo, Tarn, Thrale, Tuckett, Underhay, Varga, Wend, Winnow, Yelland]

name-title: [Doctor, Miss, Father, Sister, Widow, Nurse, Professor, Canon, Major, Old Mother]

stranger:
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-want>
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-secret>

stranger-manner: [a sleepless, a whispering, an over-friendly, a devout, a very clean, a stooping, a watchful, a grieving,
  an apologetic, a brisk, a sallow, a placid, an unblinking, a retired, a disgraced, a shivering, a hearty, a forgetful,
  a sceptical, a gentle, a hoarse, an elderly, a prim, a feverish, a well-fed]

stranger-trade: [undertaker, gravedigger, housekeeper, medium, archivist, organist, taxidermist, night porter, vet,
  schoolteacher, photographer, beekeeper, doll mender, lock keeper, folklorist, chemist, bell ringer, surveyor,
  piano tuner, lodging-house keeper, solicitor's clerk, midwife, mole catcher, picture restorer, well digger,
  coroner, stonemason, antiquarian]

stranger-mark:
  - wet cuffs
  - a scarf that never comes off
  - earth under every nail
  - two wedding rings on one finger
  - a watch stopped at ten past three
  - pockets full of salt
  - one white eyebrow
  - a child's mitten pinned to one lapel
  - a smell of lilies
  - no lines on either palm
  - a habit of leaving room for someone
  - a fresh black armband
  - a key on a bootlace
  - red thread round each wrist
  - somebody else's false teeth
  - a smile that arrives late
  - cotton wool in both ears
  - shoes on the wrong feet
  - an empty dog lead
  - a coat buttoned up the back
  - one lens painted black
  - small bite marks on one hand
  - a lamp kept lit all day
  - a bald patch the shape of a hand
  - a moth that keeps coming back

stranger-want:
  - wants someone to sit up with them tonight
  - is looking for a sister whom nobody else remembers
  - needs a fourth to carry a coffin
  - wants to be locked in before dark
  - is trying to give away a music box
  - needs a stranger to read one line aloud
  - wants to know whether you can see the other one
  - is collecting names for a window in the church
  - must get a bone back into its grave by Sunday
  - wants you to taste the water
  - has come to identify a body for the third time
  - would like to buy your baby photographs
  - needs help in counting the children
  - is trying to get home, and keeps arriving here
  - wants a cellar bricked up, no questions asked
  - has a message for you from your late father
  - begs to be told if they start humming
  - wants to swap coats
  - is hunting whatever came home in place of a son
  - needs someone to hold the rope
  - wants a house burned, and has the deeds
  - is waiting for a train that was wrecked years ago
  - asks to be invited in, formally
  - wants one night without the dream
  - has orders to see that you eat well

stranger-secret:
  - died in the spring, and is hoping that nobody will mention it
  - feeds something in the coal hole
  - drew the short straw, and swapped it
  - has not slept since the funeral
  - keeps a dead mother's room, with the mother in it
  - is the twin who was supposed to have drowned
  - has dreamed your death, and is curious to see it
  - takes down what the drains say
  - sold a firstborn, and has just learned of a pregnancy
  - has been the same age in every school photograph
  - heard the knocking in the coffin, and said nothing
  - is being slowly replaced, from the feet up
  - chooses the visitor each year
  - wakes each morning a little nearer to the sea
  - has your portrait, painted before you were born
  - faked the haunting, all but one part
  - is the only one who came out of the mine, and knows why
  - has no pulse on Sundays
  - opened the door, that night
  - is two people, and only one of them likes you
  - puts something in the tea to keep everyone from remembering
  - can see how long each person has left
  - married something, for a good harvest
  - goes to the churchyard to top up the stones on one grave
  - has been told by the bees to expect you

place:
  - <place-look> <place-kind> <place-setting>, where <place-event>
  - <place-look> <place-kind> that <place-feature>, where <place-event>

place-look: [a shuttered, a spotless, a sagging, a half-drowned, a freshly painted, an ivy-choked, a burnt-out, a windowless,
  a lamplit, a tall thin, an unfinished, a whitewashed, a condemned, a mouldering, an overheated, a tar-black, a silent,
  a much-extended, a fog-bound, a dust-sheeted, a forgotten, a cheerful little, a subsiding, a salt-stained, a boarded-up]

place-kind: [rectory, sanatorium, chapel, farmhouse, boarding school, hotel, mill, orphanage, pumping station, gatehouse,
  mortuary, hunting lodge, signal box, almshouse, glasshouse, bathhouse, village hall, observatory, ice house, theatre,
  cottage hospital, convent, toll house, museum, dairy, manor]

place-setting:
  - at the end of a tidal road
  - in a valley that loses the sun in October
  - beside a pond with no ducks
  - on the site of a plague pit
  - among pines planted too close
  - above a flooded quarry
  - where the railway gives out
  - inside a ring of older stones
  - on a cliff that is giving up its churchyard
  - in the middle of a field that is never cut
  - behind a wall with the spikes facing in
  - on an island of sheep and no shepherd
  - at a crossroads with one road grassed over
  - over the mouth of a sealed pit
  - in a street where every other house is empty
  - on a moor marked only with a date
  - under a rookery that makes no sound
  - at the edge of a reservoir with a steeple in it
  - in an orchard that fruits in winter
  - among reeds taller than a rider
  - a mile past the last lamp
  - in the lee of a long green mound
  - on a shingle bank that moves each year
  - below a chalk figure that nobody admits to scouring
  - with its back to the village

place-feature:
  - has one more chimney than fireplaces
  - has burned down twice, and was never rebuilt
  - is warm to the touch
  - has all its bolts on the outside
  - smells of low tide, far from any sea
  - snow will not settle on
  - was built round a single older room
  - no bird will fly over
  - has been for sale for seventy years
  - appears in the drawings of local children
  - ticks
  - has a stair going down from the cellar
  - was moved here stone by stone, in a hurry
  - the postman serves with a long pole
  - has had its mirrors buried in the garden
  - you have been dreaming of since you were six
  - casts its shadow the same way all day
  - has doors nine feet high and one foot wide
  - was left by will to somebody not yet born
  - is papered throughout with pages of scripture
  - horses have to be led past blindfold
  - shows a light on one night of the year
  - has a bell rope and no bell
  - faces a different way in old photographs
  - has scratches round every keyhole

place-event:
  - a birthday tea has been laid for years
  - someone has just stopped playing the piano
  - every chair faces the wall
  - your name is already in the visitors' book
  - the clocks are being stopped, one by one
  - wet footprints cross the ceiling
  - a bath is running
  - everyone is asleep at noon
  - a child is being called in, by a very old voice
  - the flies have arranged themselves in rows
  - a coffin is being carried in, heavy, and another out, light
  - the floor has been taken up from beneath
  - a bell keeps ringing from a room that was demolished
  - a hymn is being sung on the indrawn breath
  - the lamps are lit as you come to them
  - someone is scrubbing the same step
  - all the shoes have been left outside
  - a dog is barking at you from inside a wall
  - the beds are made, with stones in them
  - a rope hangs taut with nothing on it
  - people are practising how to look surprised
  - fresh flowers mark a spot on the stairs
  - something upstairs has just got out of bed
  - the dust sheets are breathing
  - they have kept your room just as you left it

find:
  - <find-state> <find-object>, <find-spot>
  - <find-state> <find-object> <find-oddity>
  - <find-state> <find-object> <find-oddity>, <find-spot>

find-state: [a damp, a child's, a scorched, a much-mended, a mildewed, an earth-stained, a gnawed, a home-made, a tiny,
  a wax-spattered, a well-loved, a blackened, an ice-cold, a salt-crusted, a brand-new, a dead woman's, a faded, a sticky,
  an oversized, a cobwebbed, a carefully cleaned, a stolen, an unfinished, a river-worn, a bridal]

find-object: [locket, doll, prayer book, key, hand mirror, music box, shoe, hairbrush, mask, photograph, handbell, diary,
  glove, rattle, thimble, pocket watch, veil, spoon, doorknob, candlestick, whistle, sampler, medicine bottle, ring,
  jigsaw piece, spinning top]

find-oddity:
  - that is as warm as a hand
  - wound about with living hair
  - that you saw buried with its owner
  - with a milk tooth tied to it
  - that drips, and is never any drier
  - labelled “Do not give it back”
  - that smells of your first home
  - marked with your name and two dates
  - that has a faint pulse
  - stuck all over with pins
  - that casts the shadow of something else
  - with an asylum's number on it
  - that is heavier after dark
  - sealed with a bishop's wax
  - that flies will not land on
  - with “sorry” scratched on it eleven times
  - that turns to point at you
  - with an evidence tag from 1888
  - that you threw away this morning
  - made backwards, like a thing in a mirror
  - that hums near the dead
  - with a small, fresh thumbprint in soot
  - that whispers when put to the ear
  - tied to a string that leads away
  - that nobody else seems able to see

find-spot:
  - wrapped in a christening gown
  - nailed down
  - in the middle of a ring of dead wasps
  - at the bottom of a jar of vinegar
  - tucked up in a little bed
  - in your own pocket
  - sewn inside a dead bird
  - under an upturned bowl, with a brick on top
  - packed in salt
  - just out of reach, in a dark gap
  - grown into a root
  - baked into a loaf
  - hanging at the height of your face
  - gift-wrapped
  - where you looked a moment ago
  - frozen into a block of ice
  - on a cushion, before two candles
  - at the end of a trail of crumbs
  - in a nest of torn hymns
  - held out by a plaster saint
  - half pushed up out of the ground
  - among eleven others just like it
  - in a box drilled with air holes
  - laid on a folded suit of clothes
  - still rocking

# Each twist is a whole sentence. One that names a person or a thread waits until the campaign has one.
twist:
  - The thing that you have been keeping out has been trying to get you out.
  - Someone who has been helping you is on the war memorial.
  - The knocking has been a count, and it is going down.
  - The grave is opened, and holds a staircase.
  - The missing person comes home, cheerful and hungry, on the day that the body is found.
  - The ghost is of someone who has not died yet.
  - Everyone remembers your last visit.
  - The charm that you were given for protection is how it finds you.
  - Dawn is an hour overdue.
  - The children have known all along, and have been bargaining with it.
  - The rite has failed, and the faithful come to you for help.
  - What you took for the monster is its young.
  - The diary gains an entry overnight.
  - The doctor agrees with every word, and quietly locks the door.
  - It was never the house, and has moved with the family four times.
  - Help arrives, promptly, before it has been sent for.
  - The haunting stops, and those who know it best begin to pack.
  - Someone confesses to faking it all, and then it happens again.
  - Your luggage has been unpacked, and your return ticket is in the grate.
  - The warnings were written by you.
  - There is a stone for <npc> in the churchyard, with forty years of moss on it.
  - Two people saw <npc> last night, at the same hour, ten miles apart.
  - It has been leaving <npc> alone on purpose.
  - A bargain was made to save your life when you were small, and <npc> witnessed it.
  - Something has begun leaving presents for <npc>, and each belonged to someone who is missing.
  - Every night <npc> goes out to plead with it, and tonight it said no.
  - It wants you to get to the end of “<thread>”, and has been clearing your way.
  - Someone of your name took up “<thread>” fifty years ago, and is still alive, in a locked ward.
  - A sleeping child says “<thread>”, and then, in another voice, “Leave it”.
  - The dead are as frightened of “<thread>” as you are.
