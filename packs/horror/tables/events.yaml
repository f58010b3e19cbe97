# The narrator's turns. An event reads "The story turns: <text>." and an altered scene "Not as expected: <text>."
# Each is a lower-case clause of 26 words at most, which ends on something that presses now. A third are good news.
# The narrator does not know where the hero is, so an entry must hold in a cellar, a parlour, a boat and a lane,
# by day or night. <npc> may be anywhere and on either side, so is imitated, named or pictured, and never on stage.

event:
  # Trouble: the cast
  - text: the voice of <npc> calls for help from one side, and then, just as urgently, from the other
    thread: What has learned the voice of <npc>?
  - a wax doll dressed as <npc> rolls against your foot, with one pin pushed halfway in and slowly going deeper
  - someone in deep mourning takes your hand, says how sorry they are about <npc>, then looks at a watch and apologises for being early
  - text: something wearing the clothes of <npc> stands a little way off with its back to you, and begins walking backwards
    thread: What is wearing the clothes of <npc>?
  - a whisper offers to leave you alone for good if you will say, just once and aloud, “Take <npc> instead”
  - you cough, and draw from your mouth a long thread in a colour that <npc> wears, and something tugs at the other end
  - text: a photograph drops at your feet, eighty years old, of <npc> looking just as now, and a thin hand reaches to take it back
    thread: How old is <npc>?
  - a child tugs your sleeve, asks you to come and see where <npc> is going to be buried, and runs ahead
  - your hand starts scratching letters on your own arm, gets as far as “<npc> is not”, and your other hand seizes it
  - text: someone dripping wet grips your wrist, says, “Ask <npc> who held me under”, and waits for your promise
    thread: Whom did <npc> let drown?
  - someone with a mallet and a bag asks you, trembling, whether you have ever actually seen <npc> eat, and will take silence for no
  - two candles are burning close by, one marked for you and one for <npc>, and there is only shelter from the draught for one
  - someone smiling holds out scissors, and asks for a lock of your hair, since <npc> has already given one
  - for one blink you see through the eyes of <npc>, and something is standing just behind, and you feel that you could shout

  # Trouble: an ally
  - the shadow of <ally> slides up to you with nobody attached, plucks at yours, and points back the way it came
  - a voice in your ear asks which you would miss less, <ally> or your eyesight, and starts counting down from ten

  # Trouble: a loose end
  - text: someone with stitched lips steps close, writes “<thread>” on a slate, and offers you the scissors
    when: question
  - text: a voice from below offers the whole truth of “<thread>”, if you will only put your arm in up to the shoulder
    when: question
  - text: the answer to “<thread>” comes to you entire, and you feel something begin to pull it out again, leaving time to say three words
    when: question
  - text: someone begs you to stop asking “<thread>”, because it hears every time, and then looks past you and goes grey
    when: question
  - text: you remember your own part in “<thread>”, in the body of someone shorter, and your feet turn to go back there
    when: question
  - text: someone gaunt, in the remains of your own coat, blocks your way and says that “<thread>” is how it began
    when: task
  - text: a polite voice offers to see to “<thread>” for you, tonight, in return for something that you will not miss for years
    when: task
  - text: what you most need for “<thread>” is being drawn slowly away into a dark gap, by a string
    when: task
  - text: people in their Sunday best link arms across your way, and ask you gently to give up “<thread>” and come and eat
    when: task
  - something small, out of sight, is singing “<thread>” to a nursery tune, and coming a step closer with each line

  # Trouble: a clock
  - text: you blink, and are kneeling, hoarse, at the end of some long recitation, with one word left to say, and “<clock>” draws nearer
    clock: +2
  - text: a bell tolls underground, and “<clock>” draws nearer, and something close to you stirs and starts getting up to answer it
    clock: +1
  - text: sleep comes over you like a hand, and “<clock>” draws nearer with each nod, and only pain seems to help
    clock: +1
  - text: you pass the same spot for the third time, and “<clock>” draws nearer, and now someone is standing there, offering to guide you
    clock: +1
  - text: someone walks by snuffing a row of candles, one for each hour that you thought you had, and “<clock>” draws nearer
    clock: +1
  - text: pale roots have laced themselves through your shoes while you stood, and “<clock>” draws nearer as they start on your ankles
    clock: +1
  - text: a funeral crosses your way, very long and very slow, and “<clock>” draws nearer, and one of the bearers nods you towards an empty handle
    clock: +1

  # Trouble: a beaten foe
  - "<beaten> {is} back, put together again by someone who had only a rough idea, and {starts} towards you"
  - text: the place where <beaten> touched you has opened a little, and is trying to say something
    thread: What did <beaten> leave in you?
  - something much larger is going about calling softly for <beaten>, as one calls a child in, and has just smelled your hands
  - you catch yourself standing exactly as <beaten> stood, and wanting what <beaten> wanted, and someone is coming
  - someone kneels to you, and explains that whoever puts down <beaten> must take over the duties, starting now

  # Trouble: out of nowhere
  - something has hold of the other end of your <gear>, and pulls gently, as if to lead you somewhere
  - a small hand slips into yours, and a voice asks you not to look down, and to please walk faster
  - everything that was making a sound stops, and then, one at a time, the sounds are done again by a single voice
  - someone behind you covers your eyes with cold, wet fingers, and says, “Guess”
  - text: a tape measure is run swiftly across your shoulders and down your back, and someone hurries off, repeating the figures
    thread: Who has taken your measurements?
  - your breath begins to smoke, and so does a patch of empty air, much higher up, which bends towards you
  - text: "someone runs into you, barefoot and wearing a garland, and begs you to say that you have seen nobody: <stranger>"
    meet: true
  - text: "someone greets you with tears of joy, by the name on an old grave, and will not let go: <stranger>"
    meet: true
  - text: water rises in your throat, brackish and full of weed, and eases only while you face in one direction
    condition: choking
  - a knock comes from inside something that you are carrying, and then a second, less patient

  # Good news: the cast
  - a twist of rowan and red thread, labelled in the writing of <npc>, grows hot in your pocket just before you take a wrong step
  - one of the dead, who owes <npc> a kindness, stands before you with three fingers raised, one for each question
  - something reaching for you smells <npc> on your clothes, and recoils, leaving the way open for a moment
  - you come on a jar holding hair, pins and the name of <npc>, unguarded, and one blow would end whatever it is doing
  - a tune that <npc> hums comes into your head, and as you try it, something close by grows drowsy
  - someone who nursed <npc> as a child beckons you aside, ready at last to tell it all, if you will walk them home

  # Good news: a loose end
  - text: frost forms beside you, and an unseen finger starts to write the answer to “<thread>”, melting as it goes
    when: question
  - text: the last minute of someone's life begins to play out before you, silently, and it bears on “<thread>”, if you can stand to watch
    when: question
  - text: someone tears off a robe, sick of it all, and offers the truth of “<thread>” in return for being got away
    when: question
  - text: someone who died attempting “<thread>” falls into step with you, and points, urgently, at what they got wrong
    when: task
  - text: whatever has been set against “<thread>” falls asleep, for you feel it go, and you have until something wakes it
    when: task
  - text: a black dog drops at your feet the very thing you lacked for “<thread>”, and looks back, waiting to be followed
    when: task

  # Good news: a clock
  - text: someone far off starts ringing a church bell, badly and with all their might, which buys time on “<clock>” until their arms give out
    clock: -1
  - text: you scuff through a chalk line without meaning to, which buys time on “<clock>”, and see where the next one runs
    clock: -1
  - text: the dead crowd silently into the gap behind you, which buys time on “<clock>”, and the last of them mouths “Run”
    clock: -2
  - text: someone very old offers to sit up with it in your place, which buys time on “<clock>”, and asks for your coat
    clock: -1

  # Good news: a beaten foe
  - whoever <beaten> used to be appears for a moment, whole and grateful, and points to something that you were about to miss
  - the smell of <beaten> is still on you, and the things that were closing in take you for one of their own, for now

  # Good news: out of nowhere
  - text: "someone pulls you inside a ring of salt, and says that there is room for two if neither sits down: <stranger>"
    meet: true
  - text: "someone alive, warm and thoroughly cross shines a light in your face, and asks whether you have seen it too: <stranger>"
    meet: true
  - a cat walks up, looks hard at one spot until something there leaves, and sets off by a way that you had not noticed
  - you smell the soap that your grandmother used, and a firm hand turns you by the shoulder to face a way out
  - something lunges, meets your <gear>, and screams, and is now backing away from the one thing that you know it fears
  - you hear it settle down to feed, some way off, and know for once exactly where it is and where it is not
  - a line of candle stubs lights itself, one after another, leading away, and the first is already guttering

altered:
  # Trouble
  - everything here has been made ready for you, in your size, and someone is coming to see how you like it
  - everything that could show a reflection has been covered, and one of the cloths is sliding off
  - it is much later than it should be, and your throat is sore as though from talking, and someone is waiting for you to go on
  - a ring of salt has been poured here, with great care, and your foot has just gone through it
  - everything here is dripping wet, up to a line just above your head, and you can hear the water coming back
  - someone is standing here with their face pressed into a corner, and asks you whether it has gone
  - a wake is being held here, and the mourners, seeing you, look from you to the coffin and back
  - your own footprints are here ahead of you, running, and they stop at the spot where you are about to stand
  - no sound carries here, not even your own voice, so that you will have to keep looking behind you
  - the place is as it was sixty years ago, on the day that it happened, and there are a few minutes left
  - hundreds of moths cover everything here, and one patch of them is the shape of someone sitting, who now stands
  - a game of hide-and-seek is going on here, and a deep voice has reached ninety-seven
  - something has been dug up here, from below, and the trail of earth ends just behind you
  - any light that you bring here shows a yard less with each breath that you take
  - there is one shadow too many here, and it has noticed you counting
  - a baby is crying here, inside something that has been nailed shut for decades
  - a bowl of bread and milk has been put down here, and something that was feeding from it has stopped
  - small bells have been strung everywhere here, at ankle height, and the furthest have started ringing
  - text: a grave marker leans here with your name on it, and someone has just put down the chisel, halfway through the date
    thread: Who ordered your gravestone?
  - text: a straw figure dressed as <npc> has been set up here, and the straw has just begun to smoulder
    thread: Who made the effigy of <npc>?
  - the name of <npc> has been scratched here hundreds of times, low down, and the scratching is still going on
  - shoes just like those of <npc> stand here side by side, still warm, at the edge of a dark gap
  - a candle burns here for each person who has meddled with “<thread>”, all but one nearly out, and fingers are closing on that one
  - a drag mark shows that <beaten> came this way afterwards, and it is joined by the prints of something that was waiting
  - text: a rite has just been finished here, and the wicks are still smoking, and “<clock>” draws nearer
    clock: +1
  - text: "someone is asleep on their feet here, digging with both hands, and is nearly down to something: <stranger>"
    meet: true
  - text: "someone has been tied up here, at their own request, and now asks you very reasonably to undo the knots: <stranger>"
    meet: true
  - whatever you came to do, you have the strong feeling of having just done it, and there is someone else's ring on your finger, tightening

  # Good news
  - someone has warded this spot, thoroughly and well, and it will hold for as long as one short candle
  - whatever belongs here is out, and has left unguarded the thing that it sleeps curled around
  - a shaft of clean light falls here, and something that was clinging to your back lets go and drops, stunned
  - someone who hunted these things has left a bag here, packed and open, with the last page of instructions blowing away
  - the dead here are on your side, and one of them is holding something shut so that you can get by
  - a thin stream of water runs across here, and what was following you is pacing the far side, looking for a way over
  - robes and masks have been laid out here for latecomers, and one set would fit you
  - a child's chalk drawings cover the place, and show where it hides, what it hates, and you, arriving
  - there is a flask of hot tea here, and a blanket, and a note that says “You have ten safe minutes. I counted”
  - a caged finch has been left here, with a label saying that it stops singing when the thing is near, and it is singing
  - something that was taken from <npc> is here in a stoppered bottle, fluttering, and within your reach
  - text: someone who cannot speak has been waiting here for years to be asked “<thread>”, and can knock once for yes
    when: question
  - text: an earlier attempt at “<thread>” was abandoned here one step from the end, and everything is still in place
    when: task
  - text: the things needed for a rite have been left here unattended, and upsetting the first of them buys time on “<clock>”
    clock: -1
  - text: "someone who lived through it last time is here, sharpening something, and moves up to make room: <stranger>"
    meet: true
