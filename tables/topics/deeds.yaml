# What people, creatures and crewed craft do bodily.

# Fighting

attacks:
  who: being
  do: TO-ASSAIL ..., fight (SOMEONE), strike (SOMEONE), strike first/at ..., charge (SOMEONE) END, charge
    in/toward/towards/forward ..., rush SOMEONE, engage (SOMEONE), kick SOMEONE, jump SOMEONE, go for SOMEONE, go for
    ... throat, swing (WEAPON), swarm (SOMEONE), try/attempt to SLAY ..., try to hit/hurt/harm/eat SOMEONE, want to
    fight ..., want FIGHT END, press FIGHT, do ANYTHING stupid/hostile/violent/rash, target SOMEONE, try ANYTHING
    stupid/violent/rash, go for each other ...
  yes-and:
    - "{he} {goes} straight for whoever looks least able to fight back"
    - "{he} {closes} so fast that there is no time to get ready"
    - "{he} {comes} in from the side that cuts off retreat"
    - "{he} {means} to kill, and will not stop at first blood"
    - the first rush drives {them} back into a corner
  yes-but:
    - the first lunge is wild, and leaves {his} flank open
    - "{he} {means} to drive {them} off rather than to kill"
    - "{he} {favours} an old injury, and {is} slow to turn"
    - one solid hit would be enough to send {him} running
    - the attack is so easy to see coming that {they} can act first
  no-but:
    - "{he} {stays} poised, and will strike at any sudden move"
    - "{he} {circles} round to block the way out"
    - "{he} {is} only waiting for better odds"
    - "{he} {makes} one feint, to see how {they} {reacts}"
    - one step closer would change {his} mind
  no-and:
    - "{he} {backs} well away, leaving the way clear"
    - "{he} {is} already hurt, and {wants} no part of a fight"
    - "{he} {turns} {his} back, and could be taken by surprise"
    - text: "{he} {is} far more afraid of something else nearby"
      later: the thing that frightened {him} has come this way, and you hear it before you see it
    - "{he} {relaxes} enough to be approached"

someone-attacks:
  who: anyone
  do: TO-ASSAIL ..., TO-SHOOT ..., draw WEAPON, fire END
  yes-and:
    - others join in on the attacker's side
    - the attacker has picked a spot that covers the way out
    - the attacker goes for whoever is least ready
  yes-but:
    - the attacker is alone, and nobody backs them up
    - the first attempt is hasty, and goes wide
  no-but:
    - hands are on weapons, and one wrong move would start a fight
    - text: someone slips away to fetch help
      later: the help that was fetched has arrived late, and come on after you rather than waste the journey
  no-and:
    - nobody here has any stomach for a fight
    - the way out is left clear

fights-back:
  who: being
  do: TO-STAND-FAST ..., resist END, resist SOMEONE, struggle END, defend himself/herself/themselves/itself, defend
    PLACE, stand/hold ground, hold position/PLACE, put up ... FIGHT, retaliate ..., stand END, hold out END
  yes-and:
    - "{he} {fights} so hard that the other side gives ground"
    - "{he} {has} found a narrow spot where numbers count for nothing"
    - the noise of the fighting is bringing help to {his} side
    - "{he} {goes} for whoever is in charge"
    - "{he} {has} a weapon in reserve that nobody expected"
  yes-but:
    - "{he} {is} tiring fast, and cannot keep it up"
    - "{he} would take a way out if one were left open"
    - "{he} {has} left one side quite unguarded"
    - "{he} {fights} with more fury than skill, and {is} easy to trick"
    - "{he} will stop at the first serious loss"
  no-but:
    - "{he} {is} saving {his} strength for a better moment"
    - "{he} {gives} ground slowly, and in good order"
    - text: "{he} {is} waiting for reinforcements before trying"
      later: the reinforcements that {he} had hoped for have come late, and are following your trail
    - text: "{he} will remember this, and wait for a chance"
      later: someone paid to settle {his} score has found the chance, and snatches your pack as soon as you set it down
    - text: "{he} {calls} out for someone else to step in"
      later: someone who heard {his} call for help has come late, and means to make up for it on you
  no-and:
    - "{he} {leaves} the best position open for the taking"
    - the fight has gone out of {him} for good
    - "{he} {is} too badly shaken even to run"
    - "{he} {offers} terms before being asked"
    - "{he} {pulls} back, and will be slow to risk another clash"

shoots:
  who: being, VEHICLE, FORT
  do: TO-SHOOT ..., fire END, fire WEAPON/AMMO/EXPLOSIVE ..., fire ... broadside/volley/salvo/shot, launch EXPLOSIVE,
    gun SOMEONE down, loose AMMO
  yes-and:
    - the shots keep coming, and pin everyone down
    - the first shot wrecks the nearest cover
    - "{he} {has} found the range, and the next will be closer"
    - "{he} {has} ammunition enough to keep it up all day"
    - "{he} {does} not care who else is in the line of fire"
  yes-but:
    - text: the first shot goes well wide
      later: the owner of whatever that wide shot hit storms up with the pieces, and wants paying by you
    - that was nearly the last of {his} ammunition
    - text: it is a warning shot, aimed high
      later: someone else heard that warning shot, and has been working towards you ever since
    - the shot gives away exactly where {he} {is}
    - "{he} {needs} several seconds to ready the next shot"
  no-but:
    - "{he} {holds} {his} aim, and will not wait long"
    - "{he} {is} moving to get a clearer line"
    - only the risk of hitting the wrong target is stopping {him}
    - "{he} {is} waiting for the range to close"
    - "{he} will shoot the moment that anyone runs"
  no-and:
    - "{he} {has} nothing left to shoot with"
    - text: "{he} {has} orders that nobody is to be harmed"
      later: whoever ordered that nobody be harmed sends an escort for you, and mentions that the order can be withdrawn
    - "{he} {pulls} back out of range"
    - "{he} {has} a jammed weapon that will take minutes to clear"
    - "{he} {stops} aiming altogether, and {signals} for a talk"

draws-weapon:
  who: being
  do: draw END, draw first, draw on SOMEONE, draw/pull/raise/ready/grab/produce/level/cock/unsheathe/unholster WEAPON
    ..., pull/take/whip out WEAPON, reach/go for WEAPON, brandish ..., aim at ..., aim/point WEAPON ..., take aim ...,
    nock ..., arm himself/herself/themselves
  yes-and:
    - "{he} {handles} the weapon like a professional"
    - "{he} {is} so quick that nobody else has moved yet"
    - "{he} {has} a second weapon ready in the other hand"
  yes-but:
    - "{his} grip is shaking too much for a good aim"
    - the weapon is only for show, and {he} {wants} a way to back down
    - the weapon snags, which gives everyone a second to act
  no-but:
    - "{his} hand stays within an inch of a weapon"
    - "{he} {shifts} to put something solid in between"
    - text: "{he} {glances} at someone out of sight, who may be armed"
      later: the unseen person that {he} glanced at has been shadowing you since, and now steps into view
  no-and:
    - "{he} {shows} both hands, open and empty"
    - "{he} {has} left {his} weapon well out of reach"
    - "{he} {takes} a step back and {asks} to talk"

lowers-weapon:
  who: being
  do: lower/holster/sheathe WEAPON, put WEAPON away, put away WEAPON
  yes-and:
    - "{he} {apologises}, and {asks} to start again"
    - "{he} {comes} close enough to talk quietly"
    - "{he} {tells} you who {he} {was} really expecting"
  yes-but:
    - "{he} {keeps} one hand on the weapon"
    - "{he} {wants} your hands kept in plain sight"
    - "{he} will let nobody come a step closer"
  no-but:
    - "{he} {is} willing to listen for one minute"
    - "{his} arm is tiring, and the weapon is starting to waver"
    - "{he} {offers} to let you walk away"
  no-and:
    - "{he} {orders} you down on the ground"
    - "{he} {starts} counting to three"
    - text: "{he} {shouts} for others to come"
      later: those who came at {his} shout have been searching ever since, and have just struck your trail

ambushes:
  who: being
  do: ambush ..., waylay ..., lie/lay in wait ..., lying in wait ..., set/lay/prepare/spring ambush/TRAP ..., set up
    ambush/TRAP ..., sneak/creep up on/behind ..., get the drop/jump on ..., take/catch SOMEONE by surprise, catch
    SOMEONE off guard, attack from behind
  yes-and:
    - "{he} {has} picked a spot with no cover and one way out"
    - "{he} {has} studied {their} habits, and {knows} just when to strike"
  yes-but:
    - a small noise gives a second's warning
    - "{he} {has} left one line of retreat uncovered"
  no-but:
    - "{he} {is} scouting for a better place to try it"
    - "{he} {is} close by, and content to watch for now"
  no-and:
    - "{he} {is} out in the open, and easy to see coming"
    - "{he} {is} off guard, and could be surprised instead"

surrounds:
  who: being, VEHICLE
  do: surround ..., circle SOMEONE, encircle ..., flank ..., outflank ..., corner SOMEONE, cut SOMEONE off, cut off ...
    escape/retreat/exit, box/hem SOMEONE in, circle behind ..., get behind ME, block ... escape/exit/retreat, besiege
    ..., lay siege ..., blockade ...
  yes-and:
    - the last way out is covered before anyone notices
    - "{he} {holds} the best position, and can afford to wait"
  yes-but:
    - there is a gap on one side, for a few moments more
    - "{he} cannot cover every side well, and one hard push would break through"
  no-but:
    - "{he} {has} the most obvious way out covered"
    - "{he} {is} working round to one side, and will soon be there"
  no-and:
    - "{he} {has} blundered into a spot with no room to move"
    - the way back is wide open, and out of {his} sight

seals-off:
  who: being
  do: lock down PLACE ..., lock PLACE down, seal/cordon/block/close off PLACE ..., set up
    roadblock/checkpoint/cordon/perimeter, block WAY/CROSSING
  yes-and:
    - "{he} {has} the back ways covered as well"
    - everyone who tries to pass is stopped and searched
  yes-but:
    - one minor way through has been overlooked
    - text: those on duty have only a poor description to go on
      later: someone who fits the poor description has been seized instead, and their family begs you to put it right
  no-but:
    - the order has been given, and there are only minutes left
    - text: "{he} {has} a lookout watching who passes"
      later: the lookout noted you in passing, and someone has been sent along your route to fetch you back
  no-and:
    - "{he} {is} busy guarding quite the wrong place"
    - people are coming and going without a second glance

raids:
  who: being, VEHICLE
  do: raid ..., invade ..., storm PLACE, sack PLACE, pillage ..., plunder ..., overrun ...,
    attack/assault/take/seize/capture/conquer/occupy SETTLEMENT/FORT/WORLD, breach BARRIER/DOOR, go to war ..., march on
    PLACE/NAME, declare war ..., make war ..., go for BUILDING/SETTLEMENT
  yes-and:
    - "{he} {strikes} in two places at once"
    - "{he} {knows} exactly where the defences are weakest"
    - "{he} {means} to stay and hold whatever is taken"
    - "<npc> is right in the path of the attack"
  yes-but:
    - text: there is enough warning to get the helpless away
      later: those who were got away before the attack catch up with you, with no food and nowhere to go
    - "{he} {has} supplies for only a few days of fighting"
    - text: "{he} {leaves} {his} own base barely guarded"
      later: a deserter offers to lead you into {his} barely guarded base, but only if you set off now
  no-but:
    - text: "{his} scouts have been seen counting the defenders"
      later: one of {his} scouts falls into your hands, with the count of the defenders still undelivered
    - "{he} {is} gathering strength for a later attack"
    - text: "{he} {cuts} off the supplies going in instead"
      later: someone from the place that {he} cut off reaches you, and begs you to run supplies in
  no-and:
    - trouble at home is drawing {his} forces away
    - text: "{his} fighters are quarrelling, and some have left"
      later: some of the fighters who left {him} have turned to robbery, and are blocking your way
    - "{he} {has} lost too many fighters to attack anyone this year"

marches:
  who: GROUP, FIGHTER, NOBLE, LEADER, ENEMY
  do: march END, mobilise/mobilize ..., muster END, muster in time, call ... banners, raise ... army/levy/militia, take
    the field
  yes-and:
    - the force is twice the size that anyone expected
    - the advance guard is only a day away
  yes-but:
    - text: the force is short of food, and moving slowly
      later: foragers from the hungry force stop you, and demand all the food that you carry
    - half of the troops are raw recruits
  no-but:
    - supplies are being gathered for a campaign
    - text: scouts have already been sent ahead
      later: one of the advance scouts crosses your path, and cannot let you leave to tell of it
  no-and:
    - the commanders are quarrelling over who should lead
    - text: the troops are unpaid, and drifting home
      later: a band of the unpaid troops offers to follow you for food and a day's wages

kills:
  who: actor
  do: SLAY ..., slaughter ..., massacre ..., butcher SOMEONE, take SOMEONE down, take out/down SOMEONE, finish SOMEONE
    (off), cut SOMEONE down, put SOMEONE to death, hang SOMEONE, lynch ..., slit/cut ... throat, snap/break ... neck,
    shoot SOMEONE dead, wipe out ..., wipe SOMEONE out, decapitate ..., dispatch CREATURE
  can: SLAY ...
  opposite:
    do: spare SOMEONE, spare ... life, let SOMEONE live, leave SOMEONE alive
  yes-and:
    - the killing is quick, and makes no sound
    - nothing is left on the body to show who did it
    - those who hear of it will not dare to cross {him}
  yes-but:
    - text: a witness slips away before anyone can stop them
      later: the witness who slipped away has told it all, and someone armed is now on your trail
    - text: the victim lasts long enough to leave a clue
      later: the victim's last clue has been understood, and whoever read it is coming for you
    - text: the victim has kin who will come looking
      later: one of the victim's kin has traced you, and wants the name of the killer from your own mouth
    - text: "<npc> knows who did it"
      later: an avenger has heard that <npc> knows who did the killing, and demands that you lead the way there
  no-but:
    - the victim is left too badly hurt to go far
    - the victim will carry the scar for life
    - the victim loses everything that they were carrying
  no-and:
    - the intended victim is on guard from now on
    - text: the intended victim gets clear, and goes to find friends
      later: the intended victim's friends are out in force along your route, and they count you among the guilty
    - the intended victim now has a hold over {him}

hits:
  who: actor
  do: hit END, hit SOMEONE, hit it/target, hit ... mark, wound/injure/harm/hurt SOMEONE, connect END, land/score
    blow/hit/punch/FIGHT, draw blood, draw first blood, damage SOMEONE, do/deal damage, knock SOMEONE down/over/back,
    hit NAME
  opposite:
    do: miss, miss ... shot/target/mark
  yes-and:
    - the blow knocks the target flat
    - the wound is deep, and will need binding soon
    - the target is left reeling, and open to another
  yes-but:
    - it is only a graze
    - the effort leaves {him} wide open
    - the pain only makes the target fiercer
    - text: it jars you to the shoulder
      when: me
      condition: jarred
  no-but:
    - it is close enough to force the target back a step
    - the target has to give up a good position to avoid it
    - "{he} can now see how the target moves, and where to aim next"
  no-and:
    - the target gets a free chance to strike back
    - text: something that {he} wanted undamaged gets hit instead
      later: the owner of the thing hit by mistake demands a replacement, and lays hold of your gear to make sure of it
    - the target gets clean out of reach
    - text: you overreach, and stagger
      when: me
      condition: off balance

dodges:
  who: actor
  do: dodge ..., duck, sidestep ..., parry ..., deflect ..., evade/avoid/block FIGHT/AMMO/WEAPON/blow/hit/punch, block
    END, block it, get/jump/dive/roll out of the way, jump/leap/roll/dive clear/aside
  yes-and:
    - "{he} {ends} up perfectly placed to strike back"
    - whatever was behind {him} takes the full force instead
  yes-but:
    - "{he} {lands} sprawling, and {needs} a moment to get up"
    - it puts {him} in a corner, with no room to do it twice
    - text: it knocks the breath out of you
      when: me
      condition: winded
  no-but:
    - text: "{he} {twists} enough to take only a glancing hit"
      later: that glancing hit did more than it seemed, and the limb is stiffening too much to use without strapping
    - the force of it throws {him} clear of the next one
  no-and:
    - "{he} {moves} right into the worst of it"
    - "{he} {is} knocked flat as well"
    - text: your head is ringing from it
      later: the ringing from that blow comes back with double vision, and you must sit down or risk a fall
      when: me
      condition: disoriented

wins:
  who: actor
  do: win END, win FIGHT, win against ..., defeat ..., beat SOMEONE END, beat SOMEONE at/in ..., prevail ..., triumph
    ..., overpower ..., overwhelm SOMEONE, overcome SOMEONE, subdue ..., best SOMEONE, vanquish ...,
    fight/drive/hold/fend/beat off SOMEONE, fight/drive/hold/fend/beat SOMEONE off/back, repel SOMEONE/FIGHT, get/gain
    the upper hand
  is: victorious
  opposite:
    do: lose END, lose FIGHT, lose to SOMEONE
  yes-and:
    - it is so one-sided that the story will travel
    - the other side will not dare to try again
    - "{he} {comes} through with strength to spare"
  yes-but:
    - text: the other side is already planning to get even
      later: friends of the beaten side have been studying your movements, and the place ahead is where they mean to get even
    - it takes everything that {he} {has}, and rest must come next
    - text: "{he} {has} had to show {his} best trick to do it"
      later: a challenger who has studied that winning trick calls you out, eager to try the counter
    - text: you are left barely able to stand
      when: me
      condition: spent
  no-but:
    - the other side is too worn out to press its advantage
    - "{he} {spots} a weakness to use next time"
    - it is close enough to earn the other side's respect
  no-and:
    - "{he} {is} left at the other side's mercy"
    - those who were counting on {him} start looking elsewhere
    - the other side has hardly had to try
    - text: everyone sees you beaten
      later: the memory of that beating gets into your hands, and you must face the next danger shaking or back away from it
      when: me
      condition: humiliated

knocks-out:
  who: actor
  do: knock SOMEONE out/unconscious/cold, knock out SOMEONE, stun SOMEONE, incapacitate ..., sedate ..., tase ..., put
    SOMEONE to sleep, choke SOMEONE out
  yes-and:
    - the victim will be out for hours
    - the victim will remember nothing of it
  yes-but:
    - text: the victim will come round within minutes
      later: the victim came round with a clear memory of faces, and has set a pursuer after yours
    - the victim goes down with a crash that carries
  no-but:
    - the victim is dazed, and slow for a few moments
    - the victim drops whatever they were holding
  no-and:
    - the victim is now wide awake and bellowing
    - the victim gets a good grip on {him} instead

disarms:
  who: actor
  do: disarm SOMEONE, take/grab/snatch/confiscate/seize SOMEONE 's WEAPON, knock/kick/wrest/wrestle WEAPON ...
  yes-and:
    - "{he} {ends} up holding the weapon"
    - a hidden second weapon comes to light as well
  yes-but:
    - the weapon lands where either side could reach it
    - a smaller weapon is still tucked out of sight
  no-but:
    - the weapon is forced aside for a moment
    - the weapon is damaged in the struggle
  no-and:
    - the weapon is now levelled straight at {him}
    - text: "{he} {takes} a bad gash in trying"
      later: the gash from that grab at the weapon opens again, and will keep bleeding until someone stitches it

grapples:
  who: being
  do: grab/seize/grip/clutch/pin/tackle/wrestle/snatch SOMEONE ..., grapple ..., grab/seize/grip/catch/twist BODY-PART,
    hold SOMEONE down, latch on/onto ..., constrict ..., wrap/coil around/round ..., pull/drag SOMEONE under/down/in,
    grab/get/take hold of SOMEONE
  yes-and:
    - "{his} grip is far too strong to break by force"
    - "{they} {is} dragged right off {their} feet"
  yes-but:
    - "{they} still {has} one arm free"
    - "{he} {has} hold of something that could be slipped off or torn"
  no-but:
    - "{he} {comes} close enough to try again at once"
    - "{they} {has} to give up ground to stay out of reach"
  no-and:
    - "{he} {overreaches} and {goes} sprawling"
    - "{he} {gets} tangled in something else instead"

shoves:
  who: being
  do: push/shove/trip/barge/elbow SOMEONE ..., throw/toss/hurl SOMEONE to/against/off/into/across/down/over/aside ...,
    knock SOMEONE off/aside/into ..., push/shove/barge past ..., bump into ...
  yes-and:
    - "{they} {lands} hard, a good way off"
    - "{they} {loses} hold of everything in the tumble"
  yes-but:
    - "{they} {catches} hold of something just in time"
    - "{he} {is} carried off balance too"
  no-but:
    - "{he} {crowds} so close that there is no room to move"
    - "{they} {is} jostled, and something falls"
  no-and:
    - "{he} {is} the one who ends up on the ground"
    - "{he} {steps} well clear and {leaves} room to pass"

takes-cover:
  who: actor
  do: take/find/seek cover ..., get/dive/duck behind OBJECT/cover, dive for cover, get down END, hit the
    deck/dirt/ground, hunker ..., take shelter ..., crouch ...
  yes-and:
    - the spot has a clear view of every approach
    - the cover is solid enough to stop anything
  yes-but:
    - "{he} cannot move on without crossing open ground"
    - the cover will not stand much punishment
  no-but:
    - "{he} {keeps} moving, and {makes} a poor target"
    - there is a good spot a few strides away
  no-and:
    - "{he} {is} caught flat in the open"
    - the nearest shelter has just been cut off

reloads:
  who: actor
  do: reload ..., load WEAPON
  opposite:
    do: run out of AMMO
  yes-and:
    - "{he} {is} ready to shoot before anyone can close in"
    - "{he} {has} plenty more within easy reach"
  yes-but:
    - text: it is the last ammunition that {he} {has}
      later: trouble is close again with that last load nearly spent, and more ammunition must be found first
    - text: half of the spare ammunition has spilled on the ground
      later: a child has gathered up the spilled ammunition, and is about to find out what happens when you hit it with a stone
  no-but:
    - "{he} {has} another weapon for close work"
    - nobody else can tell that the weapon is empty
  no-and:
    - everyone can see that the weapon is empty
    - the weapon has jammed into the bargain

duels:
  who: person
  do: duel ..., joust ..., spar ..., compete ..., race SOMEONE, challenge SOMEONE to ..., accept ... duel/challenge,
    enter ... contest/tournament/race/competition/lists
  yes-and:
    - "{he} {has} never yet been beaten at it"
    - "{he} {wants} the stakes doubled"
    - "<npc> has a heavy bet on the outcome"
  yes-but:
    - text: "{he} {insists} on choosing the time and the rules"
      later: "a note arrives naming {his} time and {his} rules: within the hour, and with your weakest skill"
    - "{he} {is} hiding an injury that a sharp eye could use"
  no-but:
    - text: "{he} {names} someone to stand in"
      later: "{his} stand-in comes to look you over, and quietly offers to lose for a price"
    - "{he} would take part for a bigger prize"
  no-and:
    - "{he} {is} trying to get the whole thing called off"
    - text: people are calling {him} a coward for it
      later: the name of coward has stuck to {him}, and one of {his} friends means to wipe it out by fighting you

fights-fair:
  who: person, FOLK
  do: fight/play fair/fairly/clean/honourably/honorably, play by the rules, follow the rules
  opposite:
    do: cheat END, cheat at ..., fight/play dirty, rig ... game/match/race/contest
  yes-and:
    - "{he} even {gives} up an advantage to keep the contest fair"
    - "{he} {calls} out anyone else who bends the rules"
  yes-but:
    - text: "{his} friends have no such scruples"
      later: "{his} friends have decided to settle it their way, and are lying in wait along your route"
    - "{he} {knows} every loophole that the rules allow"
  no-but:
    - the trick is a clumsy one, and could be exposed
    - "{he} {has} only the one trick, and it needs setting up"
  no-and:
    - text: "{he} {has} an accomplice among the onlookers"
      later: the accomplice from among the onlookers was never paid, and offers to expose the cheating
    - text: "{he} {is} ready to accuse the other side first"
      later: "{his} accusation has been believed, and you are barred as a cheat until you can prove otherwise"

fights-beside:
  who: being
  do: fight beside/alongside/for SOMEONE, fight on/at ... side, join FIGHT, join in FIGHT, cover ME END, cover ...
    retreat/escape, watch ... back
  yes-and:
    - "{he} {takes} on the most dangerous foe"
    - "{he} {knows} how the enemy fights, and it shows"
  yes-but:
    - "{he} will break off at the first serious wound"
    - "{he} {pays} no heed to any plan"
  no-but:
    - "{he} {stays} close enough to drag the wounded clear"
    - "{he} will not help the other side either"
  no-and:
    - "{he} {gets} in the way at the worst moment"
    - the enemy has seen the gap where {he} should be

rages:
  who: being
  do: rampage ..., go berserk/wild/feral, run amok/wild, go on ... rampage, fly into ... rage/frenzy, thrash ...,
    frenzy, flail ...
  yes-and:
    - "{he} no longer {knows} friend from foe"
    - "{he} {feels} no pain while the frenzy lasts"
  yes-but:
    - the frenzy will burn out within a minute, and leave {him} spent
    - "{he} {is} too blind with fury to notice a trap"
  no-but:
    - "{he} {is} trembling with the effort of holding back"
    - the smell of blood would send {him} wild
  no-and:
    - "{he} {goes} still and watchful instead"
    - "{he} {sinks} down, too drained to be a threat"

tortures:
  who: person, FOLK, MONSTER
  do: torture ..., whip/flog/lash/torment/mistreat/abuse/brand/bully SOMEONE ..., punish ...
  yes-and:
    - "{he} {makes} sure that others see it, as a lesson"
    - "{he} {means} to do it again tomorrow"
  yes-but:
    - "{he} {stops} short of lasting harm"
    - text: one of {his} own people is sickened by it, and might help
      later: the follower who was sickened by the cruelty deserts, and comes to you with keys and a plea for shelter
  no-but:
    - "{he} {makes} very clear what will happen next time"
    - "{he} {takes} away something that {they} {values} instead"
  no-and:
    - "{he} {forbids} anyone else to lay a hand on {them}"
    - "{he} {sees} to it that {they} {is} fed and rested"

poisons:
  who: person, FOLK
  do: poison ..., drug SOMEONE/DRINK/FOOD, spike DRINK, slip ... into DRINK/FOOD
  yes-and:
    - the dose has no taste, and is slow to show
    - "{he} {has} the only remedy"
    - the blame is meant to fall on <npc>
  yes-but:
    - the dose is too small to do all that was meant
    - the empty vial is still on {him}
  no-but:
    - text: "{he} {has} the stuff ready, and {lacks} only the chance"
      later: a trembling servant has been told to give {him} a chance with the poison, and begs you for a way out
    - "{he} {has} been asking where such things are sold"
  no-and:
    - "{he} {insists} on tasting everything first"
    - "{he} {points} out someone else who has a motive"

casts:
  who: being
  do: cast END, cast SPELL ..., cast fireball/lightning/illusion ..., cast ANY at/on ..., use SPELL/power/ability ...,
    curse/hex/enchant/bewitch/hypnotise/hypnotize SOMEONE, unleash ..., work SPELL, conjure ..., throw/hurl
    fireball/SPELL
  yes-and:
    - the effect spreads far wider than anyone expected
    - "{he} can do it again at once"
  yes-but:
    - the effort leaves {him} too drained to do it again
    - the power takes several moments to build, and one blow would break it
  no-but:
    - the air prickles as {he} {gathers} {his} strength
    - "{he} {is} saving {his} power for a worse threat"
  no-and:
    - "{he} {has} nothing left to draw on until {he} {rests}"
    - something in this place is smothering {his} power

summons:
  who: being
  do: summon/raise CREATURE ..., raise the dead, animate CREATURE/BODY, perform/complete/finish/conduct/begin/start
    ritual/rite/summoning/ceremony
  yes-and:
    - what answers is far stronger than {he} intended
    - the way stays open for more to follow
  yes-but:
    - text: it holds only while the markings stay unbroken
      later: the markings have been scuffed, and what they held has come to you, as the last face it remembers
    - it has cost {him} so much that {he} can barely stand
  no-but:
    - text: only one ingredient is lacking
      later: a pedlar offers you the one ingredient that the summoning lacked, and will otherwise take it straight to the summoner
    - text: something heard the call, and is listening for the next
      later: the thing that heard the call has stopped waiting for another, and answers when you next speak
  no-and:
    - the next chance will not come for a month
    - everything that {he} gathered for it is spoiled

breathes-fire:
  who: creature
  do: breathe/spit/spew FIRE/acid/poison/venom/ice/frost/lightning ..., use ... breath ..., spit END, spit at ..., spray
    ...
  yes-and:
    - it reaches twice as far as anyone guessed
    - it clings to whatever it touches, and goes on burning
  yes-but:
    - "{he} {needs} a long pause before doing it again"
    - a swelling of the throat gives a second's warning
  no-but:
    - "{he} {closes} in to use brute force instead"
    - "{his} sheer reach is nearly as bad"
  no-and:
    - "{he} must come right up close to do any harm"
    - an old wound in the throat leaves {him} short of breath

transforms:
  who: being
  do: turn into ..., transform ..., shapeshift ..., shift END, shift into ..., change shape/form, change into CREATURE,
    mutate ..., morph ..., become CREATURE, turn during/overnight ..., wolf out
  yes-and:
    - it is over in seconds, and the new shape is far stronger
    - nothing of the old mind is left to appeal to
  yes-but:
    - "{he} {is} helpless while it happens"
    - enough of the old self remains to answer to a name
  no-but:
    - "{his} eyes change, just for a moment"
    - "{he} {is} holding it back by will alone, and tiring"
  no-and:
    - every sign of the change is fading from {him}
    - something close by keeps the change off, and could be carried

possesses:
  who: SPIRIT, MONSTER, UNDEAD
  do: possess SOMEONE, take over SOMEONE, take control of SOMEONE, drain ..., infect SOMEONE, haunt ...
  yes-and:
    - "{his} hold grows stronger with every hour"
    - "{he} {learns} the victim's secrets by it"
  yes-but:
    - "{his} hold weakens in strong light"
    - "{he} {is} tied to one object, which could be broken"
  no-but:
    - text: a cold touch lingers where {he} came close
      later: the cold patch spreads, and a voice inside it offers you a bargain
    - text: "{he} {is} casting about for someone weaker"
      later: someone you took for harmless looks up at you, and speaks in {his} voice
  no-and:
    - "{he} {is} too faint now to trouble anyone"
    - "{he} {shrinks} from something that is carried here"

# Running and chasing

flees:
  who: being
  do: TO-RUN-OFF ..., run END, run home, scurry/scuttle/dart/scamper/slither into/under/back ..., run for ...
    life/DOOR/WILDS, run from ..., run when/if/at ..., bolt END, bolt for/from/when/into/at ..., break END, take off
    END, try/attempt to escape/run/leave/bolt, try to get away, want to run/escape
  yes-and:
    - "{he} {spreads} panic among everyone along the way"
    - "{he} {is} out of sight within seconds"
    - "{he} {crashes} through everything in the way, leaving a clear path"
    - "{he} will not dare to come back here"
    - "{he} {takes} a route that is too rough to follow at speed"
    - text: "{he} {drops} what {he} {was} carrying in the rush"
      when: person
  yes-but:
    - text: "{he} {leaves} a trail that anyone could follow"
      later: a hunter on the trail that {he} left offers you half the reward to come along, and will not wait
    - "{he} {stops} just out of reach, and {watches}"
    - text: "{he} {is} heading straight for reinforcements"
      later: the reinforcements that {he} ran for are on your trail, and the first of them comes into sight
    - "{he} {is} limping, and could be run down"
    - the way that {he} {takes} is a dead end
  no-but:
    - "{he} {is} edging towards the nearest way out"
    - one good scare would send {him} running
    - "{he} {gives} up a good deal of ground"
    - "{he} would run if {he} could see a way out"
    - "{he} {is} shaking too badly to be much use"
  no-and:
    - "{he} {digs} in at a spot that is easy to defend"
    - "{he} {comes} forward instead, and fast"
    - text: "{he} {has} someone here to protect, and will not leave them"
      later: the one {he} stayed to protect has come after you, alone and unsure whether to beg or attack
    - text: "{he} {is} expecting help at any moment"
      later: the help that {he} expected came late, and has followed you to finish the matter
    - "{he} {plants} {himself} across the only way out"

backs-off:
  who: being, VEHICLE
  do: TO-GIVE-GROUND ..., leave SOMEONE alone, stop attacking/fighting/shooting/firing ..., cease fire, hold fire, call
    off FIGHT, give up ... chase/pursuit/search/hunt, lose interest
  yes-and:
    - "{he} {goes} far enough to leave the way quite clear"
    - "{he} will give {them} a wide berth from now on"
  yes-but:
    - "{he} {stays} just near enough to keep watch"
    - "{he} {is} only looking for a better angle"
  no-but:
    - "{he} {comes} no closer for the moment"
    - a show of strength would tip the balance
  no-and:
    - "{he} {presses} in closer than before"
    - "{he} {has} sensed weakness, and {grows} bolder"

keeps-away:
  who: being, VEHICLE
  do: keep distance ..., keep/stay away/back/clear ..., hang back, steer clear ..., avoid SOMEONE/PLACE/OBJECT/it, shun
    ..., give ... wide berth, stay out of ...
  yes-and:
    - "{he} will go a long way round rather than come near"
    - "{he} {has} been hurt by coming too close before"
  yes-but:
    - "{he} never {goes} quite out of sight"
    - "{he} will come closer if desperate enough"
  no-but:
    - "{he} {comes} warily, ready to break away"
    - "{he} {hangs} back for a long moment first"
  no-and:
    - "{he} {seems} drawn closer, if anything"
    - "{he} {comes} near enough to touch"

escapes:
  who: actor
  do: TO-GET-AWAY ..., get out END, get out of/in/before/through ..., outrun ..., outpace ..., lose/shake SOMEONE END,
    lose/shake them/him/her in ..., lose/shake ... tail/pursuer, shake/throw off SOMEONE, elude ..., evade
    SOMEONE/capture, give SOMEONE the slip, eject END, eject in time, bail out END, bail out in time
  can: FLEE, leave END
  yes-and:
    - nobody sees which way {he} went
    - it will be hours before anyone can give chase
    - the way closes behind {him}, and nobody can follow
    - anyone who comes looking will start in the wrong place
    - "{he} {finds} a safe place to lie low"
    - text: "<ally> is waiting at just the right spot"
      when: me
  yes-but:
    - anyone who wants to follow will be only minutes behind
    - text: "{he} {is} hurt on the way, and leaving a trail of blood"
      later: the blood from that escape has drawn a tracker, who is now closer to you than is safe
    - "{he} {ends} up in unfamiliar territory, with no idea of the way"
    - text: every way back is now being watched
      later: the watch on the ways back has begun moving outwards, and you must go farther off or slip through it
    - "{he} {is} too spent to manage the same again"
    - text: the strain of it leaves you short of breath
      when: me
      condition: winded
  no-but:
    - "{he} {spots} a way out that might work next time"
    - "{he} {gains} a minute in which to try something else"
    - "{he} {ends} up somewhere that is easy to defend"
    - nobody is in a position to take advantage just yet
    - "{he} {comes} through the attempt unhurt"
  no-and:
    - the last way out is now shut as well
    - "{he} {is} hurt in the attempt, and slower for it"
    - "{he} will be watched far more closely from now on"
    - "{he} {ends} up boxed into a dead end"
    - the commotion has drawn others to the spot
    - text: you wrench an ankle in trying
      later: the wrenched ankle has swollen badly, and you must find a ride, a crutch or somewhere to lie up
      when: me
      condition: aching

something-escapes:
  who: anything
  do: TO-GET-AWAY ..., get out END, get out of ...
  yes-and:
    - more than one got loose
    - whatever got loose is still close by, and hiding
  yes-but:
    - whatever got loose has left a clear trail
    - text: whatever got loose is hurt, and cannot have gone far
      later: the hurt thing that got loose has gone to ground near you, and is cornered and desperate
  no-but:
    - text: fresh marks show that something has been trying to get out
      later: a crash and a long cry, far off, tell you that whatever was trying to get out has managed it
    - one more hard knock would open a way out
  no-and:
    - every way out is sound, and shows no sign of strain
    - whatever is inside has gone quiet

frees:
  who: being
  do: release/free/untie/unchain/unleash/uncuff SOMEONE, set SOMEONE free/loose, cut/turn/let SOMEONE loose,
    get/break/bust SOMEONE out
  yes-and:
    - "{he} {points} {them} to the safest way out"
    - it will be hours before anyone else finds out
  yes-but:
    - "{they} {is} too stiff and weak to move quickly"
    - text: someone else has seen it done
      later: the witness to the release wants a relative freed as well, and will otherwise start naming names
  no-but:
    - "{he} {makes} it easier for the next attempt"
    - "{he} {means} to come back when it is quieter"
  no-and:
    - text: "{they} {is} moved somewhere far more secure"
      later: a guard from the new prison offers to sell you the hours of the watch, today only
    - a watch is set on {them} from now on

surrenders:
  who: being, VEHICLE
  do: TO-GIVE-UP ..., give up END, give up without ..., give/turn himself/herself/themselves up/in, yield END, yield to
    ..., submit END, submit to SOMEONE, beg END, plead END, beg/plead for ... life, drop WEAPON, lay/put/throw down
    WEAPON/arms, put WEAPON down, put ... hand up, raise hands, strike ... colours/colors
  yes-and:
    - "{he} {offers} to tell all that {he} {knows} in return for being let go"
    - "{he} {hands} over a weapon that nobody had spotted"
    - "{he} {offers} to change sides"
    - "{he} {calls} on everyone else to give up too"
    - "{he} {points} out where the valuables are hidden"
  yes-but:
    - "{he} {is} only waiting for a chance to turn the tables"
    - "{he} {wants} a promise of safe passage first"
    - text: "{he} {has} already signalled for help"
      later: the help that {he} signalled for has arrived, and has followed your trail from there
    - text: "{he} {destroys} something important first"
      later: someone who needed what {he} destroyed holds you responsible, and wants it replaced
    - "{he} will deal only with whoever is in charge"
  no-but:
    - "{he} {is} wavering, and might give in if promised safety"
    - "{he} {asks} for a short truce to talk"
    - "{he} would agree to both sides walking away"
    - "{he} {is} too worn down to hold out for long"
    - "{he} might give in if there were nobody to see it"
  no-and:
    - text: "{he} {is} more afraid of whoever gives the orders"
      later: the one whose orders {he} feared has heard of you, and sends a single, very calm messenger
    - the very idea makes {him} fiercer
    - "{he} {uses} the pause to reach a stronger position"
    - "{he} {demands} that the other side give up instead"
    - "{he} would wreck everything sooner than give in"

chases:
  who: being, VEHICLE
  do: TO-CHASE ..., hunt SOMEONE, try to catch SOMEONE, follow in pursuit
  is: in pursuit, on ... trail/tail/heel, after ME/NAME ...
  yes-and:
    - "{he} {is} gaining by the minute"
    - "{he} {knows} a shortcut, and {is} taking it"
    - "{he} will keep up the chase for days if need be"
    - the noise of the chase is drawing others in
    - "{he} {is} herding {them} towards a dead end"
  yes-but:
    - "{he} {is} slow to start, which gives {them} a good lead"
    - "{he} will not go beyond {his} own territory"
    - "{he} {is} fast, but cannot keep it up for long"
    - "{he} {has} trouble with tight turns and narrow places"
    - "{he} {is} too reckless to look out for a trap"
  no-but:
    - "{he} {watches} to see which way {they} went"
    - "{he} {settles} down to wait, blocking the way back"
    - "{he} will know {them} again anywhere"
    - text: "{he} {means} to pick up the trail later"
      later: someone has taken up the trail on {his} behalf, rested and well prepared, and is closing
    - text: "{he} {sends} word ahead instead"
      later: the word sent ahead has done its work, and the way in front of you is watched
      when: person
  no-and:
    - "{he} {goes} off in quite the wrong direction"
    - "{he} {is} in no state to chase anyone for a day"
    - "{he} {has} lost all trace of {them}"
    - a nearer threat is keeping {him} busy
    - "{he} will not go near the place where {they} {is} heading"

follows:
  who: being, VEHICLE
  do: follow END, follow when/if/at ..., follow SOMEONE ..., follow anyway/along/behind/it, TO-TAIL SOMEONE ..., follow
    NAME ..., follow SOMEONE/NAME home
  is: behind ME
  yes-and:
    - "{he} {sticks} close, and will be very hard to shake off"
    - "{he} {has} already learned where {they} {is} heading"
    - "{he} {matches} every stop and every turn"
    - "{he} {moves} without making a sound"
    - something else is following {him} in turn
  yes-but:
    - "{he} {hangs} well back, and could be lost at a sharp turn"
    - text: "{he} {makes} enough noise to be heard a long way off"
      later: all that noise on the trail has drawn a scavenger, which is now circling you
    - "{he} will turn back once the going gets hard"
    - "{he} {is} tiring, and dropping farther behind"
    - "{he} {halts} whenever anyone looks back"
  no-but:
    - text: "{he} {watches} until {they} {is} out of sight"
      later: the route that {he} watched being taken has been passed to someone faster, who is now in sight behind you
    - text: "{he} {has} a good idea where {they} {is} going"
      later: acting on {his} guess at the destination, two strangers have got ahead of you, and order you to turn back
    - "{he} will be waiting when {they} {comes} back"
    - "{he} {comes} a little way before stopping"
    - "{he} {is} taking another route to the same place"
  no-and:
    - "{he} {heads} off the opposite way"
    - "{he} {has} no idea which way {they} went"
    - text: "{he} {is} plainly afraid of what lies that way"
      later: the thing that {he} feared has picked up your trail, and you can hear it closing
    - "{he} {is} too busy with something else even to look up"
    - the way behind is empty as far as anyone can see

something-follows:
  who: anything, anyone
  do: follow END, follow when/if/at ..., follow SOMEONE/NAME ..., TO-TAIL SOMEONE ..., TO-CHASE ...
  yes-and:
    - the follower is getting closer by the minute
    - there is more than one follower
    - the follower stops whenever {they} {stops}, and keeps out of sight
  yes-but:
    - text: the follower is slow, and could be outpaced
      later: the slow follower has never once stopped, and has now made up all the lost ground
    - the follower is noisy enough to be ambushed
    - text: the follower hangs well back, and seems more curious than hostile
      later: the curious follower breaks cover at last, to warn you of something just ahead
  no-but:
    - text: the trail is plain enough to be picked up later
      later: someone has picked up that plain trail, and you see them behind you, stooping over it
    - the going has been noisy enough to be heard a long way off
    - text: a watcher saw which way {they} went
      later: the watcher has sold what they saw, and the buyer is now on the same route, moving fast
  no-and:
    - no trail is left for anything to pick up later
    - the way behind stays empty long enough for a proper rest
    - nothing could come that way now without being heard

tracks:
  who: actor
  do: track SOMEONE ..., follow/find TRACKS, pick up TRACKS, sniff SOMEONE out, catch scent
  opposite:
    do: lose TRACKS, lose a trail/track/scent ..., lose track of SOMEONE, lose sight of SOMEONE
  yes-and:
    - the trail is fresh enough for {him} to follow at a run
    - "{he} can tell where it leads, and {cuts} the corner"
  yes-but:
    - it is slow work, and {he} {is} falling behind
    - running water or a busy place would throw {him} off
  no-but:
    - text: "{he} {knows} the general direction"
      later: "the general direction was enough: you find fresh signs of a tracker casting about close to you"
    - "{he} {is} circling back to the last clear sign"
  no-and:
    - "{he} {goes} off after a different trail altogether"
    - "{he} {has} trampled what signs there were"

catches-up:
  who: being, VEHICLE
  do: catch up ..., gain on ..., gain ground, gain END, overtake ..., close the distance/gap ..., catch SOMEONE END,
    catch SOMEONE before ..., reach/outrun ME, run SOMEONE down
  yes-and:
    - "{he} {gets} ahead, and {blocks} the way"
    - "{he} {is} not even going at full speed yet"
    - the gap closes at a spot with nowhere to turn aside
  yes-but:
    - "{he} {is} too spent by the effort to do much"
    - "{he} {has} left all support far behind"
    - there is just time for {them} to choose where to make a stand
  no-but:
    - "{he} {is} still in sight, and not giving up"
    - text: "{he} {has} seen where {they} {is} heading"
      later: the pursuer's friends have been told the destination, and one of them is there ahead of you
    - the slightest delay would close the gap
  no-and:
    - "{he} {gives} up the chase altogether"
    - "{he} {comes} to grief on a bad turn"
    - the gap widens until {he} {is} lost from sight

keeps-up:
  who: being, VEHICLE
  do: keep up, keep up with ..., keep pace ...
  opposite:
    do: lag ..., fall/drop behind, straggle ..., slow SOMEONE down, tire END, tire out
  yes-and:
    - "{he} could go a good deal faster if asked"
    - "{he} {has} enough speed to spare to scout ahead"
  yes-but:
    - "{he} will need a long halt afterwards"
    - text: "{he} can do it only by shedding some weight"
      later: someone has gathered up what was shed along the way, and followed the trail of it to you
  no-but:
    - "{he} {stays} within hailing distance"
    - a short rest would set {him} right
  no-and:
    - "{he} {drops} out of sight altogether"
    - "{he} {has} done {himself} some damage in trying"

finds-me:
  who: being, VEHICLE
  do: find/discover/locate ME ..., track/hunt ME down, find ... hiding
  yes-and:
    - "{he} {has} the way out covered already"
    - "{he} {comes} straight to the spot, as if told"
    - "{he} {is} within reach before you can move"
  yes-but:
    - "{he} {is} as startled as you are"
    - you hear {him} coming in time to act
    - "{he} cannot get at you where you are"
  no-but:
    - text: "{he} {finds} something that you dropped"
      later: the thing you dropped has been handed to a better tracker, who is coming straight towards you
    - "{he} {settles} down to wait nearby"
    - text: "{he} {passes} so close that you dare not breathe"
      condition: jumpy
  no-and:
    - "{he} {moves} off to search somewhere far away"
    - "{he} will not look here a second time"
    - you get a good look at {him} as {he} {goes} by

captures:
  who: actor
  do: TO-CAPTURE ..., take hostage/prisoner/captive END, catch CREATURE, trap/net/snare/bind/chain/gag/cage/shackle
    SOMEONE, tie/lock/chain SOMEONE up/in/away, take SOMEONE prisoner/captive/hostage/alive/away, carry/drag/haul
    SOMEONE off/away
  yes-and:
    - it is done so fast that nobody can step in
    - the captive is held too tightly to move or cry out
    - the captive is taken somewhere that few could find
  yes-but:
    - text: the struggle leaves marks that a friend could follow
      later: a friend of the captive has followed the marks, and steps out to propose an exchange
    - text: whatever holds the captive is working loose
      later: the captive's loosened bonds are flung at your feet by a furious guard, who accuses you of helping
    - text: the captive is hurt, and will be slow to move
      later: the captive's injury has turned bad, and whatever they know will be lost unless it is treated soon
  no-but:
    - the quarry is driven into a place with one way out
    - the quarry is hurt in getting clear
    - the quarry is tiring, and cannot dodge for ever
  no-and:
    - the quarry will be far warier from now on
    - "{he} {is} hurt in the scuffle"
    - the quarry gets clean away, leaving no trail

arrests:
  who: person, FOLK, ROBOT
  do: arrest ..., apprehend ..., handcuff ..., cuff SOMEONE, jail SOMEONE, run/haul/bring SOMEONE in END, take SOMEONE
    into custody, throw/put SOMEONE in jail/prison/cell/dungeon/irons, take/bring SOMEONE in for questioning, book
    SOMEONE END
  yes-and:
    - "{he} {adds} a second, graver charge"
    - everything that {they} {is} carrying is seized as evidence
  yes-but:
    - the charge is thin, and will not hold past morning
    - "{they} {is} allowed to send one message first"
    - text: "<npc> is willing to stand surety"
      later: having offered surety, <npc> wants something of yours to hold against it, and will withdraw unless it is handed over now
  no-but:
    - "{he} {warns} {them} not to leave the area"
    - text: "{he} {has} {them} followed instead"
      later: the officer's shadow has been careless, and you have a chance to lose them or feed them a story
  no-and:
    - text: "{he} {lets} slip who the real suspect is"
      later: the real suspect learns that you have heard their name, and asks to meet somewhere quiet
    - "{he} {has} orders from above to leave {them} alone"

throws-out:
  who: person, FOLK
  do: throw/kick/toss/chuck/turf/drive/chase/run SOMEONE out/off/away ..., evict ..., expel ..., banish ..., exile ...,
    eject SOMEONE, shoo ...
  yes-and:
    - "{they} {is} barred from ever coming back"
    - there is no time for {them} to gather any belongings
  yes-but:
    - "{they} {gets} a few minutes to finish up first"
    - there is a back way in that nobody watches
  no-but:
    - "{he} {makes} it clear that this is the last warning"
    - someone is told to keep an eye on {them}
  no-and:
    - "{he} {turns} on whoever complained instead"
    - "{he} {says} that {they} can stay as long as need be"

# Coming and going

arrives:
  who: being, VEHICLE
  do: TO-TURN-UP ..., come END, come when/if/before/after/that/at/on/during/even/anyway ..., come TIME, come to
    PLACE/EVENT, come for SOMEONE/EVENT, appear END, appear in/at/on/before/when ..., show END, show before/after/at
    ..., come to NAME END, arrive with ...
  is: on way END
  yes-and:
    - "{he} {has} come by a quick route that few others know"
    - "{he} {has} brought more company than anyone expected"
    - "{he} {is} there before anyone is ready for {him}"
    - "{he} {means} to stay for a good while"
    - "{he} {comes} well prepared for trouble"
    - text: "{he} {brings} a warning of trouble seen on the way"
      when: person
    - "<npc> is not far behind"
  yes-but:
    - "{he} will not stay for more than a few minutes"
    - text: someone has been following {him}
      later: whoever followed {him} has seen you too, and has now begun following you instead
    - text: "{he} {has} plainly been in a fight on the way"
      later: the other side of that fight has tracked it as far as you, and takes you for one of {his} friends
    - "{he} {is} hours late, and in a foul temper"
    - "{he} {stops} some way off, and will come no nearer"
  no-but:
    - someone nearby knows where {he} {is} instead
    - text: "{he} {is} only delayed, and should be along tomorrow"
      later: a runner says that whatever delayed {him} is getting worse, and that help must start out now
    - "{he} {has} been seen not far away"
    - "{he} {is} held up close by, and could be reached"
    - "{he} may yet come once things are quieter"
    - text: "{he} {sends} a message naming another place"
      later: a guide turns up to take you to the place named in {his} message, and insists that you leave any weapons behind
      when: person
  no-and:
    - text: nobody has seen any sign of {him} for days
      later: one of {his} family, frantic after days without a sign, accuses you of knowing something and will not let go
    - "{he} {is} heading in the opposite direction"
    - text: the route is blocked, so nobody else can come that way either
      later: travellers stranded by the blocked route crowd round you, and demand a share of your supplies
    - text: someone far less welcome comes instead
      later: that unwelcome arrival has found you again, and announces that they are coming with you wherever you go
    - "{he} will be tied up elsewhere for a week at least"

someone-comes:
  who: anyone
  do: TO-TURN-UP ..., come END, come when/if/before/after/at/during/in/to/for ..., come TIME, come along END, TO-NEAR
    ..., TO-ENTER ..., appear END, TO-GO-PAST ...
  yes-and:
    - the newcomer is armed, and has a companion close behind
    - the newcomer is looking for you in particular
    - the newcomer is there before anyone has time to hide
    - the newcomer is <npc>
  yes-but:
    - the newcomer makes enough noise to give a minute's warning
    - text: the newcomer is lost, and only wants directions
      later: you glimpse the lost newcomer again, keeping pace with you, and plainly not lost at all
    - the newcomer is in a hurry, and barely looks round
  no-but:
    - voices can be heard some way off
    - someone is due here within the hour
    - fresh traces show that people do come this way
  no-and:
    - you can count on having the place to yourself for hours
    - text: trouble elsewhere has drawn everyone away
      later: the trouble that drew everyone away is spreading in your direction, and you must move or meet it
    - the way here is blocked, so nobody can come for now

attends:
  who: person, FOLK
  do: attend ..., come/go to ... EVENT/party/dance/dinner/class/court, make EVENT, take part ..., participate ..., make
    the meeting/rendezvous
  opposite:
    do: skip/miss/boycott EVENT/class/party
  yes-and:
    - "{he} {stays} to the very end, and {is} easy to get alone"
    - "{he} {brings} a guest whom nobody expected"
    - "{he} {spends} most of the time deep in talk with <npc>"
  yes-but:
    - "{he} {slips} away before it is half over"
    - "{he} {is} never without someone at {his} elbow"
  no-but:
    - text: "{he} {sends} someone to watch and report back"
      later: "{his} observer offers to leave you out of the report, for a consideration"
    - "{he} can be found close by while it goes on"
  no-and:
    - "{his} absence is the talk of everyone there"
    - text: "{he} {is} using the time for a private meeting elsewhere"
      later: a servant from that private meeting will tell you who else was there, if you pay before they are missed

visits:
  who: being
  do: visit ..., call on SOMEONE, pay ... visit, come/go to see SOMEONE, go see SOMEONE, check on SOMEONE, look in on
    ..., frequent ..., come/go here/there often/regularly
  yes-and:
    - "{he} {comes} regularly, and always at the same hour"
    - "{he} {stays} far longer than anyone expected"
  yes-but:
    - "{he} {takes} care not to be seen coming or going"
    - "{he} {is} gone again within minutes"
    - text: "<npc> sees {him} there, and draws conclusions"
      later: full of conclusions about that visit, <npc> demands the truth from you, or will spread the guess as fact
  no-but:
    - "{he} {comes} as far as the entrance before turning away"
    - "{he} {has} something sent round instead"
  no-and:
    - "{he} {has} sworn never to set foot there"
    - "{he} {has} been spending the time somewhere quite different"

on-time:
  who: being, VEHICLE
  do: TO-TURN-UP/come on/in time ..., TO-TURN-UP/come early, leave/depart/run on time/schedule
  is: on time, punctual, on schedule, early END
  opposite:
    is: late END, late for ..., overdue, delayed
    do: TO-TURN-UP/come/run late
  yes-and:
    - there is a quarter of an hour to spare for looking things over
    - "{he} {has} found a quicker route that others could use"
    - "{he} {is} ready before anyone else is"
    - "{he} {has} had time to check that nobody is following"
    - "{he} {is} in no hurry to be off again"
  yes-but:
    - "{he} cannot wait more than a few minutes"
    - text: the hurry has meant leaving something behind
      later: a stranger has brought along the thing left behind in the hurry, and wants a steep reward before letting go of it
    - the effort has left {him} in no state for anything else
    - "{he} {is} at the wrong spot, a short way off"
    - text: "{he} had to take a risky shortcut, and was seen"
      later: whoever saw the shortcut taken has used it too, and is now much closer to you than they should be
  no-but:
    - a message says that the delay will be only an hour
    - "{he} {is} in sight already, and hurrying"
    - the delay gives time to look the place over
    - someone close by knows the reason for the delay
    - "{he} {is} stuck a short way off, and could be fetched"
  no-and:
    - nobody has heard from {him} since yesterday
    - text: something has happened to {him} on the way
      later: a carter who saw what happened to {him} on the way will take you to the spot, but only now
    - someone else is waiting for {him} too, and growing angry
    - the delay will run to days
    - whoever was to meet {him} has given up and gone

approaches:
  who: being, VEHICLE
  do: TO-NEAR ..., keep coming ..., drop/descend on/onto/toward/towards SOMEONE, advance END, advance on/toward/towards
    ..., come to SOMEONE/FIRE/LIGHT, move/walk/head toward/towards ME, go near ...
  yes-and:
    - "{he} {is} coming straight on, and picking up speed"
    - "{he} {gets} close enough for every detail to be seen"
    - "{he} {is} not the only one on the move"
    - "{he} {comes} by a line that cuts off the way back"
    - there are only seconds left to get ready
  yes-but:
    - "{he} {halts} just out of reach"
    - "{he} {comes} slowly enough to leave time to hide"
    - "{he} {is} making for something else close by"
    - any sudden move would send {him} back
    - rough going forces {him} to come the long way round
  no-but:
    - "{he} {stays} in sight, watching"
    - "{he} {is} working round to come from another side"
    - "{he} {seems} to be waiting for {them} to move first"
    - the right lure would bring {him} closer
    - "{he} will be bolder once the light is poor"
  no-and:
    - "{he} {draws} off until lost from sight"
    - there is a line here that {he} will not cross
    - "{he} {turns} aside after something else"
    - "{he} {has} not even noticed that anyone is here"
    - "{he} {backs} away at the least movement"

enters:
  who: being
  do: TO-ENTER ..., come/go/walk/step through DOOR/WINDOW/it, come through END, go through END, go/come/walk/step into
    PLACE, break in END, get in/inside END
  yes-and:
    - "{he} {heads} straight for one spot, and plainly {knows} the place"
    - the way in is left open behind {him}
    - "{he} {is} well inside before anyone can react"
  yes-but:
    - "{he} {stops} just inside, ready to bolt"
    - "{he} {makes} enough noise to warn anyone within"
    - "{he} will not be able to leave the same way"
  no-but:
    - text: "{he} {waits} just outside, listening"
      later: someone repeats to you what {he} overheard from outside, and asks what you will give to stop it going further
    - "{he} {is} looking for another way in"
    - "{he} {takes} a long look inside first"
  no-and:
    - something about the place sends {him} hurrying away
    - "{he} {blocks} the way so that nobody else can go in"
    - "{he} will not come near the entrance again"

knocks:
  who: being, anyone
  do: knock END, knock on/at ..., ring ... bell/doorbell, bang/pound/hammer/scratch/tap on/at ...
  yes-and:
    - the knocking goes on, louder each time
    - "{he} {tries} to get in without waiting for an answer"
  yes-but:
    - the knock is so soft that it could be ignored
    - text: "{he} {is} gone by the time anyone looks"
      later: the same knock comes again, on the nearest thing to you, and this time a token is left
  no-but:
    - "{he} can be heard lingering on the other side"
    - something is pushed through the gap instead
  no-and:
    - "{he} {is} already looking for a quieter way in"
    - "{his} steps fade away into the distance"

emerges:
  who: being
  do: emerge ..., come out END, come out of/from/to/at/into/against ..., come outside, crawl/climb/burst/jump/leap/pop
    out ..., surface ..., show/reveal itself/himself/herself/themselves, break cover, decloak ...,
    materialise/materialize ..., manifest ..., leave lair/den/nest
  yes-and:
    - "{he} {comes} right out into the open, far from any cover"
    - "{he} {appears} much closer than anyone expected"
    - "{he} {leaves} {his} hiding place quite unguarded"
  yes-but:
    - "{he} {stays} in view for only a moment"
    - "{he} {keeps} within a step of cover"
    - "{he} {is} slow to get {his} bearings"
  no-but:
    - "{he} can be heard moving, very close"
    - the right lure would bring {him} out
    - "{he} cannot stay in there much longer"
  no-and:
    - "{he} {goes} deeper, and will not be back today"
    - text: "{he} {has} slipped away by another route"
      later: something has come back along the other route that {he} used, and is between you and the way out
    - "{he} {has} blocked the way in behind {him}"

something-comes:
  who: anything
  do: come ..., TO-NEAR ..., TO-TURN-UP ..., emerge ..., appear ..., jump/crawl/leap/burst out ..., surface ..., move
    ..., stir ..., attack ..., lurk ...
  yes-and:
    - it comes fast, and straight towards you
    - there is a second one behind it
    - it is already between you and the way out
  yes-but:
    - text: it is small, and easily startled
      later: the small thing you startled has crept after you, and is now tugging at you to follow it
    - text: it stops at the very edge of sight
      later: the thing that stopped at the edge of sight is there again, at half the distance
    - it is slow and noisy enough to be avoided
  no-but:
    - fresh marks show that something was here lately
    - text: something calls, a long way off
      later: that far-off call sounds again, close now, and is answered from your other side
    - text: you cannot shake the sense of being watched
      condition: uneasy
  no-and:
    - all is so still that it is safe to look around
    - the signs show that nothing has passed this way for weeks
    - the quiet gives you time to catch your breath

returns:
  who: being, VEHICLE
  do: TO-COME-BACK ..., return END, return to/from/with/for/in/before/after/at/empty/alive/unexpectedly/early/later ...,
    strike again
  is: back END, back in/from/at/by/before ...
  yes-and:
    - "{he} {has} brought a stranger back too"
    - "{he} {brings} back something valuable, found along the way"
    - this time {he} {means} to stay
    - "{he} {has} found a quicker way there and back"
    - "{he} {comes} back rested, and readier than before"
    - text: "{he} {has} news that bears on “<thread>”"
      when: person
  yes-but:
    - text: "{he} {is} in a bad way, and {needs} looking after"
      later: whatever left {him} in such a state was catching, and you feel the first ache of it in your joints
    - text: something has followed {him} back
      later: whatever followed {him} back is close behind you now, and has stopped bothering to be quiet
    - "{he} will be off again within the hour"
    - text: "{he} {has} lost everything that {he} set out with"
      later: a scavenger decked in the things that {he} lost offers to sell them back, before another buyer gets here
    - "{he} {is} warier than before, and {keeps} apart"
  no-but:
    - someone saw {him} only yesterday, and can say where
    - "{he} {is} lingering close by, and could be fetched"
    - there is a clear trail to show where {he} went
    - text: "{he} {has} left something here that will draw {him} back"
      later: someone else is after the thing that {he} left, and offers you money to fetch it first
    - "{he} {is} only held up, and may be a day yet"
    - text: "{he} {sends} word of where to meet"
      later: a second messenger says that the meeting place is being watched, and that someone must head {him} off at once
      when: person
  no-and:
    - "{his} trail stops dead a short way out"
    - "{he} {has} found somewhere else to stay for good"
    - the way back has been cut behind {him}
    - text: signs of a struggle mark where {he} {was} last seen
      later: a wounded stranger from the struggle where {he} {was} last seen offers to tell all, if you stop the bleeding first
    - text: someone else has gone missing in the same direction
      later: the mother of the second missing person is setting off that way alone, unless you will go with her now

turns-back:
  who: being, VEHICLE
  do: turn/go/head/double/circle/fly/ride/walk/run/swim/drive back ..., retrace ..., backtrack ..., come about END
  yes-and:
    - "{he} {makes} far better speed going back"
    - nothing will get {him} to try that way again
  yes-but:
    - "{he} {means} to try again when better prepared"
    - the way back has become harder in the meantime
  no-but:
    - "{he} {slows} down, and {keeps} looking behind"
    - one more setback would make {him} give up
  no-and:
    - "{he} {pushes} on past the point of no return"
    - "{he} {sheds} some weight in order to go faster"

turns-round:
  who: being
  do: turn around/round ..., look back/behind END, look over ... shoulder, glance back, turn ... head, turn to face/look
    ...
  yes-and:
    - "{he} {does} it suddenly, and {looks} straight at {them}"
    - "{he} {starts} back for a closer look"
  yes-but:
    - it is only a glance, and in the wrong direction
    - "{he} {is} slow enough about it for {them} to duck"
  no-but:
    - "{he} {goes} very still, listening"
    - "{he} {is} bound to look round in the next few moments"
  no-and:
    - "{he} {is} wholly taken up with what is in front"
    - "{he} {is} making too much noise to hear anything behind"

leaves:
  who: being, VEHICLE
  do: TO-DEPART ..., leave END, leave the/this/that/his/her/their PLACE, leave SETTLEMENT/NAME END, pull out END, pull
    out TIME, pull out last ..., move away END, leave by/through/with/for/in/at/before/after/early/alone/without/when/of
    ..., set off END, set off for ...
  yes-and:
    - "{he} will not be back for a long while"
    - "{he} {goes} at once, and {leaves} the place unwatched"
    - "{he} {takes} a route that will be hard to follow"
    - "{he} {is} in too much of a hurry to cover {his} tracks"
    - text: "{he} {forgets} something useful in the rush"
      when: person
    - text: "{he} {goes} straight to <npc>"
      when: person
  yes-but:
    - "{he} {goes} only just out of sight"
    - "{he} will be back within the hour"
    - text: "{he} {takes} a long last look, and {misses} nothing"
      later: a thief briefed from {his} long last look goes straight for the pocket where you keep what matters
    - "{he} {is} slow about it, and could still be stopped"
    - text: "{he} {has} someone stay behind to keep watch"
      later: the watcher {he} left behind has trailed you all this way, and is about to slip off and report
      when: person
  no-but:
    - "{he} {is} restless, and would take little persuading to go"
    - "{he} will have to go before long"
    - "{he} {moves} a little way off, and {pays} less attention"
    - "{he} {is} only waiting until the way is clear"
    - "{he} would go if someone came along too"
  no-and:
    - "{he} {settles} in for a long stay"
    - text: others are on their way to join {him}
      later: six armed travellers on their way to join {him} stop you, and demand that you guide them
    - "{he} {takes} up a spot that overlooks the only way out"
    - "{he} {is} guarding something here, and will not be parted from it"
    - "{he} {is} in no state to go anywhere"

drops-from-sight:
  who: being, VEHICLE
  do: vanish ..., disappear ..., teleport ..., fade END, fade away/into ..., melt away/into ..., turn/go invisible,
    cloak END, dematerialise/dematerialize ..., go missing
  yes-and:
    - not a trace is left to show where {he} went
    - something that was close by has gone too
  yes-but:
    - "{he} cannot have gone far"
    - text: a faint trace lingers, and could be followed
      later: that same faint trace appears beside you, quite fresh, and something unseen tugs at your pack
  no-but:
    - "{he} {is} getting harder to keep in sight"
    - "{he} will slip away the moment that nobody is looking"
  no-and:
    - "{he} {moves} into plain view of everyone"
    - whatever {he} {uses} to slip away has failed

abandons:
  who: being
  do: abandon ..., desert ..., leave/ditch/dump SOMEONE END, leave SOMEONE behind/there/here/to/in/for ..., leave
    without SOMEONE, walk/run out on ..., leave ... post, maroon ..., strand SOMEONE, go awol, quit END, quit JOB,
    resign ...
  yes-and:
    - "{he} {takes} the best of the supplies along"
    - "{he} {talks} someone else into going too"
    - "{he} {goes} without a word, and {is} not missed for hours"
    - "{he} {makes} sure of not being followed"
    - "{he} {goes} straight over to a rival"
  yes-but:
    - "{he} {leaves} behind enough to manage on for a day"
    - "{he} {is} ashamed, and might be talked into coming back"
    - "{he} {has} not gone far"
    - "{he} {leaves} word of where to find {him}"
    - "{he} will be back if things go badly elsewhere"
  no-but:
    - "{he} {has} a bag packed, just in case"
    - text: "{he} will go after one more bad day"
      later: a recruiter who has heard that {he} {is} close to leaving offers you a fee to make today the bad day
    - text: "{he} {wants} something extra for staying"
      later: word of the extra that {he} asked for has spread, and someone else you rely on stops work until they get the same
    - "{his} heart is no longer in it"
    - "{he} {has} been asking about the ways out"
  no-and:
    - "{he} {takes} on the hardest part unasked"
    - "{he} {shames} the other waverers into staying"
    - text: "{he} {has} turned down a good offer to go"
      later: those whose offer {he} turned down blame you for it, and have sent someone to remove the reason for staying
    - "{he} {swears} in front of everyone to see it through"
    - "{he} {has} nowhere else to go, and {knows} it"

heads-for:
  who: being, VEHICLE
  do: TO-JOURNEY COMPASS-WAY ..., TO-JOURNEY toward/towards ..., TO-JOURNEY to/into the/his/her/their/my/our PLACE ...,
    TO-JOURNEY to/into NAME/SETTLEMENT ..., TO-JOURNEY there, go/head/travel that/same way, head to/for/into ..., make
    for ..., turn COMPASS-WAY/right END, take WAY/CLIMB, come down END, go/head up/down/along/across PLACE/CLIMB, go
    up/down END, follow WAY/RIVER, set ... course ...
  is: headed ..., bound for ...
  yes-and:
    - "{he} {is} going by the shortest way, and fast"
    - "{he} {knows} the route well enough to do it in the dark"
    - someone is waiting for {him} at the other end
    - "{he} {makes} no effort to hide {his} trail"
    - "{he} {has} no plans to come back"
    - text: "{his} errand there bears on “<thread>”"
      when: person
  yes-but:
    - "{he} {is} taking a roundabout way, and could be beaten there"
    - text: someone else is on the same trail
      later: the other party on the trail takes you for a competitor, and tries to put you out of the race
    - "{he} {has} one stop to make on the way"
    - the way ahead is blocked, and {he} {does} not know it
    - "{he} will not stay there for long"
  no-but:
    - "{his} route passes close by"
    - someone nearby saw which way {he} did go
    - "{he} {starts} that way before turning aside"
    - "{his} real trail is plain enough to follow"
    - "{he} {means} to go that way later"
  no-and:
    - "{he} {is} bound in quite the opposite direction"
    - text: "{he} {has} laid a false trail that way"
      later: a party that lost a day on {his} false trail takes you for the one who laid it, and wants satisfaction
    - "{he} {has} good reason to fear what lies that way"
    - "{he} {is} getting farther off by the minute"
    - "{he} {is} going somewhere much harder to reach"

came-by-way:
  who: being, VEHICLE
  do: come from ..., arrive from ..., come by sea/land/air/river/road/boat/ship/train
  yes-and:
    - more are following by the same route
    - "{he} {has} left a trail that leads all the way back"
  yes-but:
    - "{he} cannot go back the same way"
    - text: "{he} stopped somewhere else on the way"
      later: the keeper of the place where {he} stopped presents you with an unpaid bill, and will say who {he} met once it is settled
  no-but:
    - "{he} passed close by there on the way"
    - the traces of the journey on {him} give away the real route
  no-and:
    - text: "{he} came by a way that nobody is watching"
      later: intruders have come in by the same unwatched way, and their leader signals you to keep quiet or else
    - "{he} {has} gone to some trouble to hide the real route"

passes-by:
  who: being, VEHICLE
  do: TO-GO-PAST ..., pass END, pass SOMEONE by, pass SOMEONE END, pass here, pass this/that way, come through PLACE,
    come through here
  yes-and:
    - "{he} {keeps} straight on, and {is} soon far away"
    - "{he} {leaves} a trail that would be easy to follow"
  yes-but:
    - "{he} will be coming back the same way before long"
    - text: "{he} {has} someone trailing a little way behind"
      later: the one who was trailing behind has lost {him}, and demands that you point the way or come along as a hostage
  no-but:
    - "{he} {is} not far off, and may yet come this way"
    - someone nearby knows where {he} {is} now
  no-and:
    - "{he} {has} stopped, and will not be moving on for a good while"
    - "{he} {has} reason to be suspicious of this place"

creature-crosses:
  who: GROUP, ANIMAL, MONSTER, UNDEAD, SPIRIT, ENEMY
  do: cross RIVER/CROSSING/WATER/border/threshold/line/PLACE ..., cross running water, ford ...
  yes-and:
    - it hardly slows {him} at all
    - "{he} {finds} a crossing that others can use too"
  yes-but:
    - "{he} {is} slow and exposed all the way over"
    - it leaves {him} weakened on the other side
  no-but:
    - text: "{he} {is} working along the edge for another way"
      later: the creature has found its other way across, and comes at you from the side that you thought safe
    - "{he} {waits} on the far side, and {shows} no sign of leaving"
  no-and:
    - "{he} will not even come near the edge"
    - the only way round will cost {him} days

presses-on:
  who: being, VEHICLE
  do: TO-PRESS-ON ..., continue END, continue COMPASS-WAY/toward/towards/to ... PLACE, keep on END, go any
    further/farther
  yes-and:
    - "{he} {picks} up the pace"
    - "{he} will not stop again before dark"
  yes-but:
    - "{he} {is} flagging, and must rest within the hour"
    - "{he} {goes} slowly now, wary of every sound"
  no-but:
    - a short rest would get {him} going again
    - "{he} would try a different route"
  no-and:
    - "{he} {starts} back the way {he} came"
    - "{he} {is} in no state to go another step"

stirs-itself:
  who: being, VEHICLE
  do: move END, move at all, stir END, budge ..., twitch ...
  opposite:
    do: stay/keep/hold/stand/lie/sit/remain still/motionless
  yes-and:
    - "{he} {is} much quicker than {he} {looks}"
    - "{he} {turns} straight towards the nearest sound"
  yes-but:
    - "{his} movements are slow and halting"
    - "{he} {stops} every few moments"
  no-but:
    - the signs show that {he} {was} moving not long ago
    - the slightest disturbance might set {him} moving
  no-and:
    - not even a loud noise makes any difference
    - it would be easy to get right up close to {him}

hurries:
  who: being, VEHICLE
  do: hurry END, hurry up, speed up ..., accelerate ..., pick up speed/pace, quicken ..., sprint ..., gallop ...,
    go/move/run/walk/drive faster/fast, break into run
  opposite:
    do: slow END, slow down, dawdle ..., take time END
  yes-and:
    - "{he} will be out of sight within a minute"
    - "{he} {is} going too fast to notice anything on the way"
  yes-but:
    - "{he} cannot keep that pace for long"
    - the haste makes {him} noisy and easy to follow
  no-but:
    - "{he} {keeps} moving steadily all the same"
    - "{he} {is} saving {his} speed for when it is needed"
  no-and:
    - "{he} {comes} almost to a standstill"
    - something is wrong with {him}, and it is getting worse

stops:
  who: being, VEHICLE
  do: stop END, stop in time, stop at/for/when/before/near/outside/here/there ..., halt ..., pull over, come to
    stop/halt, heave to, brake ..., stop moving/running/walking
  yes-and:
    - "{he} will not be moving on for a good while"
    - "{he} {ends} up in a good spot for seeing what lies ahead"
  yes-but:
    - "{he} {stops} so sharply that something is dropped or broken"
    - "{he} {ends} up in an exposed spot, in plain view"
  no-but:
    - "{he} {slows} enough for someone quick to act"
    - "{he} cannot keep going much longer"
  no-and:
    - "{he} {picks} up speed instead"
    - anything in {his} way is going to be knocked aside

hesitates:
  who: being
  do: hesitate ..., pause ..., falter ..., waver ..., dither ..., hold back END, think twice
  yes-and:
    - the pause lasts long enough for anyone else to act first
    - "{his} eyes go straight to the thing that worries {him}"
    - one firm word now would change {his} mind altogether
  yes-but:
    - the pause lasts only a heartbeat
    - "{he} {makes} up for it by acting twice as hard"
    - "{he} {uses} the moment to size everyone up"
  no-but:
    - "{he} {looks} sick about it afterwards"
    - the haste makes {him} clumsy
    - "{his} hands are not quite steady"
  no-and:
    - "{he} {shows} no doubt afterwards either"
    - "{he} {acts} before anyone else is ready"
    - "{he} had made up {his} mind long ago"

waits:
  who: being, VEHICLE
  do: wait ..., await ..., bide ..., stand by END, sit tight, hang around/about ..., loiter ...
  yes-and:
    - "{he} {is} prepared to go on waiting as long as it takes"
    - "{he} {has} used the time to get everything ready"
    - "{he} {has} someone else waiting too"
    - "{he} {has} kept an eye on everyone who came and went"
    - "{he} {has} picked a spot with a view of every approach"
  yes-but:
    - "{his} patience will not last another hour"
    - the waiting has put {him} in a foul temper
    - text: someone has noticed {him} waiting, and is curious
      later: whoever grew curious about {his} waiting has moved on to you, and you catch them copying down your movements
    - "{he} will want something in return for the lost time"
    - "{he} {has} let {his} attention wander"
    - text: "<npc> has got to {him} first"
      later: an agent of <npc> says that they got to {him} first, and offers you one chance to come over on the same terms
      when: person
  no-but:
    - "{he} {leaves} a sign to show where {he} can be found"
    - someone quick could still catch {him}
    - "{he} {is} willing to fix another time"
    - "{he} {has} not gone far, and could be back within the hour"
    - "{he} left word of where to meet instead"
  no-and:
    - "{he} {is} a long way off by now"
    - "{he} {has} decided to go ahead alone"
    - "{he} {leaves} no word of any kind"
    - "{he} will not give a second chance"
    - text: something has frightened {him} away from the place
      later: whatever frightened {him} off has picked up your trail instead, and you can hear it getting closer

stays:
  who: being, VEHICLE
  do: stay END, stay with/near/behind/put/for/on/in/at/until/till/close/overnight/the/where/to/by ..., remain END,
    remain behind/with/in/at ..., linger ..., stick around ..., stick with SOMEONE, spend the night ...
  yes-and:
    - "{he} {keeps} unwelcome visitors away"
    - "{he} {settles} in as if for good"
    - it would take force to shift {him} now
    - "{he} {keeps} a sharp watch all the while"
    - "{he} {is} glad of the excuse, having nowhere else to go"
    - text: "{he} {makes} {himself} useful in the meantime"
      when: person
  yes-but:
    - "{he} {is} restless, and will leave at the first alarm"
    - "{he} can spare only a short while"
    - "{he} {keeps} within a step of the way out"
    - text: "{he} will be missed somewhere else before long"
      later: those who missed {him} have set a tracker on your trail, in the belief that you kept {him} by force
    - text: "{he} {expects} to be fed and looked after"
      later: a trader presents the bill for feeding {him}, and will hold your gear until it is paid
  no-but:
    - "{he} could still be coaxed back with a good offer"
    - "{he} {does} not go far"
    - "{he} will be back before long"
    - "{he} {lingers} for a few minutes first"
    - it is easy to see which way {he} {goes}
    - text: "{he} {leaves} a way to get in touch"
      later: a stranger demands the means of getting in touch that {he} left, and claims that a life depends on it
      when: person
  no-and:
    - "{he} {slips} off while nobody is looking"
    - text: "{he} {takes} a share of the supplies on leaving"
      later: a hungry traveller who saw {him} leave with a share of the supplies demands one too, and has a cudgel
    - text: "{he} {heads} straight into trouble"
      later: the trouble that {he} walked into has learned your name from {him}, and is now looking for you
    - nothing would bring {him} back to the place
    - text: someone else goes with {him}
      later: the one who left with {him} comes back alone and out of breath, and begs you to follow at once

camps:
  who: being
  do: make/pitch camp ..., camp ..., set up camp ..., stop for the night, stop to rest, rest END, take ...
    break/rest/breather, bivouac ...
  is: camped ..., encamped ...
  yes-and:
    - "{he} {has} settled in for several days, by the look of it"
    - "{he} {is} too tired to keep a proper watch"
    - the spot has water and shelter enough for more
  yes-but:
    - the spot is hard to approach unseen
    - "{he} will be off again within a few hours"
    - "{he} {keeps} everything packed, ready to run"
  no-but:
    - "{he} {is} tiring, and must stop somewhere soon"
    - there are signs of a brief halt, not long ago
    - "{he} {has} a better spot in mind, not far on"
  no-and:
    - "{he} {is} pushing on, and will be far off by morning"
    - text: something about the place has scared {him} away
      later: whatever scared {him} away from that place has found your own resting spot
    - "{he} {means} to go day and night without a halt"

splits-up:
  who: being, me
  do: split up ..., separate END, spread/fan out ..., get separated ..., go ... separate way, part ways/company
  is: separated
  opposite:
    do: stay/stick/keep together, regroup ..., close ranks
    is: together END
  yes-and:
    - the groups are soon out of earshot of one another
    - one of the party is left quite alone
  yes-but:
    - "{he} {keeps} within shouting distance"
    - "{he} {has} a place fixed for meeting again"
  no-but:
    - text: one of the party keeps lagging behind
      later: "a shout comes from behind: strangers have caught the one who kept lagging, and want to discuss a price"
    - there is a quarrel brewing over which way to go
  no-and:
    - "{he} {keeps} close, with eyes on every side"
    - nobody goes anywhere without a partner

disperses:
  who: being
  do: disperse ..., thin out, drift away/off, disband ...
  opposite:
    do: gather END, gather at/in/around/round/outside/for ..., assemble END, congregate ..., muster ..., mass ..., crowd
      around/round ...
  yes-and:
    - the place is empty within minutes
    - something of interest is left lying on the ground
  yes-but:
    - text: a hard core stays behind
      later: one of the hard core who stayed behind marked your face, and has been following you with something heavy in hand
    - it would take very little to bring {him} back
  no-but:
    - those at the edges are losing interest
    - one strong voice could send {him} home
  no-and:
    - more are arriving by the minute
    - text: one figure in the middle is giving the orders
      later: the one who gave the crowd its orders sends for you, and has lent the messenger a dozen friends

riots:
  who: person, FOLK
  do: riot ..., revolt ..., rebel ..., mutiny ..., rise up ..., rise against ..., start ... riot/brawl/mutiny/revolt, go
    on strike, turn ugly, brawl ...
  yes-and:
    - it spreads faster than anyone can contain it
    - some of those sent to stop it join in
    - "<npc> is caught in the middle of it"
  yes-but:
    - text: there is no leader, and it could burn out by morning
      later: the leaderless rebels send a delegation, asking you to speak for them
    - fewer than half have the stomach for it
  no-but:
    - one more grievance would set it off
    - text: weapons are being quietly put by
      later: someone asks you to hide a bundle of the hoarded weapons, with a search party close behind
  no-and:
    - the loudest troublemaker has been shouted down
    - text: someone comes forward to name the ringleaders
      later: one of the named ringleaders is on the run, and asks you for a place to hide

escorts:
  who: being
  do: take/bring/lead/walk/drive/fly/ferry/row SOMEONE to/there/home/back/through/across ..., escort ..., show SOMEONE
    to/around/round ..., show SOMEONE the way, give SOMEONE ride/lift, guide SOMEONE ..., lead/drive/fly/ferry SOMEONE
    END, lead the way
  yes-and:
    - "{he} {knows} a quiet way that halves the journey"
    - "{he} {steers} {them} round a danger on the way"
    - "{he} will wait to bring {them} back again"
  yes-but:
    - "{he} will stop short of the last stretch"
    - "{he} {sets} a pace that is hard to bear"
    - text: "{he} {has} a detour of {his} own to make first"
      later: someone from {his} detour catches up, says that they were promised payment by you, and blocks the way until they get it
  no-but:
    - "{he} {makes} it plain which way to go"
    - "{he} might be willing at a safer hour"
    - text: "{he} {names} someone else who knows the way"
      later: the other guide who was named turns up, warns that you are going the wrong way, and wants hiring on the spot
      when: person
  no-and:
    - "{he} {tries} to stop {them} from going at all"
    - text: "{he} {gives} {them} false directions, on purpose"
      later: another victim of {his} false directions, soaked and furious, takes you for {his} partner and demands to be led to safety
    - text: "{he} {sees} to it that nobody else will either"
      when: person

sends-after:
  who: person, FOLK, MONSTER, GOD
  do: send ... after ..., send SOMEONE ..., send help/reinforcement/backup ..., dispatch PERSON/VEHICLE ..., set/sic
    CREATURE on ...
  yes-and:
    - "{he} {sends} the very best that {he} {has}"
    - those sent are on their way within minutes
    - "<npc> has been put in charge of the party"
  yes-but:
    - text: "{he} can spare only two"
      later: the two who were sent appear, one badly hurt, and the other offers to forget their orders if you help
    - nobody will set out until tomorrow
  no-but:
    - text: "{he} {puts} the word out to watch and report"
      later: someone who heeded {his} word to watch and report has spotted you, and is hurrying off to earn the reward
    - "{he} {is} thinking of coming in person"
  no-and:
    - "{he} {has} nobody left to send"
    - "{he} {is} calling back those who were already out"

mounted:
  who: person, FOLK, UNDEAD
  do: ride END, ride MOUNT/CREATURE/VEHICLE, drive END, drive VEHICLE
  is: mounted, on horseback/MOUNT
  opposite:
    is: on foot
  yes-and:
    - "{he} can outpace anyone on foot"
    - "{he} {has} room to take one more along"
  yes-but:
    - "{he} cannot manage rough ground that way"
    - "{he} {has} been pushing too hard, and must soon stop"
  no-but:
    - "{he} {is} travelling light and fast"
    - "{he} {has} transport waiting not far off"
  no-and:
    - "{he} {is} footsore and heavily laden"
    - "{he} would give a great deal for a lift"

gets-aboard:
  who: person, FOLK
  do: get/climb/hop/jump in/into/on/onto VEHICLE/MOUNT, get/go/climb aboard ..., board
    train/bus/plane/ferry/coach/shuttle, take/catch bus/train/taxi/cab/ferry/plane/coach/shuttle ..., mount up, mount
    MOUNT, embark ..., stow away ...
  yes-and:
    - "{he} {is} under way before anyone can follow"
    - nobody sees {him} do it
  yes-but:
    - someone else gets on at the last moment
    - text: "{he} {has} to leave the heavy baggage behind"
      later: a carrier has brought on the heavy baggage that {he} left, and will dump or sell it unless paid now
  no-but:
    - "{he} {stays} close by, watching who does"
    - there will be another chance within the hour
  no-and:
    - "{he} {sets} off on foot by a back way"
    - something has frightened {him} off travelling that way at all

wanders:
  who: being
  do: wander END, sleepwalk ..., wander around/about/the ..., roam ..., prowl ..., pace END, pace around/about/up ...,
    walk/move around/about ..., circle END, circle overhead/above/around/PLACE ..., patrol ..., do/make rounds, walk
    PLACE
  yes-and:
    - "{he} {covers} every corner, and never in the same order"
    - each pass brings {him} a little closer
  yes-but:
    - "{he} {keeps} to one route, which could be timed"
    - there is one corner where {he} never {goes}
  no-but:
    - "{he} {keeps} to one spot with a wide view"
    - any noise would bring {him} to look
  no-and:
    - "{he} {has} not stirred for hours"
    - most of the place is left quite unwatched

# Ships and other craft

sets-sail:
  who: being, VEHICLE
  do: TO-SET-SAIL ..., launch END, jump to hyperspace/warp/lightspeed, make the jump to ..., go to warp
  yes-and:
    - "{he} {is} away early, with everything in {his} favour"
    - nothing else here is fast enough to follow
  yes-but:
    - "{he} {goes} short of supplies"
    - another craft slips out close behind
  no-but:
    - everything is loaded, and {he} could leave within minutes
    - "{he} {is} waiting for one last passenger"
  no-and:
    - a fault has been found that will take days to mend
    - the authorities have forbidden {him} to leave

puts-in:
  who: being, VEHICLE
  do: TO-BERTH END, TO-BERTH at/in/on/near/with/off/before ..., land END, land at/on/in/near ... PLACE, land here/there
  yes-and:
    - the spot is sheltered, and easy to reach on foot
    - "{he} will be staying put there for hours"
  yes-but:
    - "{he} {stays} ready to leave at a moment's notice"
    - it is some way from where {he} {was} expected
  no-but:
    - "{he} {circles} nearby, looking the place over"
    - there is another place to try, not far on
  no-and:
    - "{he} {turns} away, and {is} soon out of sight"
    - something there has warned {him} off for good

boards:
  who: being, VEHICLE
  do: board END, board ME/VEHICLE/them, come aboard, intercept ..., pull ME over, pull/come/draw alongside, send ...
    boarding party
  yes-and:
    - "{he} {comes} in force, and {makes} straight for whoever is in charge"
    - "{he} {cuts} off any escape first"
  yes-but:
    - "{he} {is} short of hands, and in a hurry"
    - "{he} {is} after one thing, and will leave on getting it"
  no-but:
    - "{he} {stays} close, and {keeps} watching"
    - text: "{he} {demands} a list of everyone aboard"
      later: the list of those aboard has been checked, one name on it is wanted, and a pursuer is now working through the rest
  no-and:
    - "{he} {turns} away in a hurry"
    - text: "{he} {signals} a warning of trouble ahead"
      later: you spot the first sign of the trouble in that warning, early enough to slip round it if you turn now

rams:
  who: being, VEHICLE
  do: ram ..., crash/smash/slam/plough/plow into ..., collide ..., run SOMEONE over, run SOMEONE off the road, sideswipe
    ...
  yes-and:
    - the two are left locked together
    - the shock throws everyone off their feet
  yes-but:
    - "{he} {comes} off the worse for it"
    - it is only a glancing blow
  no-but:
    - it is so close that the two scrape in passing
    - "{he} {is} coming round for another pass"
  no-and:
    - "{he} {overshoots}, and will be slow to turn"
    - "{he} {veers} off and {ends} up stuck fast"

runs-aground:
  who: person
  do: run aground ..., capsize ..., founder ..., crash END, crash VEHICLE, crash land ..., hit ... reef/rocks
  yes-and:
    - the damage is past mending here
    - the cargo is scattered all around
  yes-but:
    - everyone aboard gets clear
    - a few hours' work would have things moving again
  no-but:
    - there is a long scrape, and something is leaking
    - text: cargo has to be thrown out to manage it
      later: the owner of the dumped cargo has come for its value, and starts putting prices on your belongings
  no-and:
    - "{he} {comes} through without losing any speed"
    - anyone following will not find it so easy

changes-course:
  who: being, VEHICLE
  do: change/alter course/direction/heading, veer ..., swerve ..., zigzag ..., turn away/aside/off END, take evasive
    ..., detour ..., take ... detour/shortcut, go around/round ...
  opposite:
    do: hold/keep/maintain course/heading
  yes-and:
    - the turn is so sharp that anyone following overshoots
    - the new line leads somewhere much harder to follow
  yes-but:
    - it costs {him} a good deal of speed
    - "{he} will be back on the old line before long"
  no-but:
    - "{he} {slows}, as if unsure of the way"
    - something ahead will soon force a turn
  no-and:
    - it is easy to work out just where {he} will be
    - "{he} {puts} on speed, dead straight"

# Hiding and searching

hides:
  who: actor
  do: hide END, hide in/behind/under/among/inside/from/out/at/near/nearby ..., hide
    himself/herself/themselves/itself/myself ..., stay/remain/keep hidden ..., lurk ..., lie/lay low, go to ground, go
    into hiding, hole up ..., keep/stay out of sight, take refuge ...
  yes-and:
    - "{he} can see and hear everything from the hiding place"
    - someone could pass within a step and never know
    - the spot has a second way out
  yes-but:
    - "{he} cannot move again without being seen"
    - text: "{he} {has} left a trace that a careful search would find"
      later: the trace left at the hiding place has been found, and a searcher is now casting about just behind you
    - the spot is too cramped to bear for long
    - text: you are folded up so tightly that your legs go dead
      when: me
      condition: cramped
  no-but:
    - there is good cover only a short dash away
    - poor light makes {him} hard to pick out
    - nobody is looking {his} way just yet
  no-and:
    - "{he} {is} right out in the open, far from any exit"
    - "{he} {makes} enough noise to be heard all round"
    - the only good hiding place is already taken

sneaks:
  who: actor
  do: TO-SNEAK ..., get past/by SOMEONE ..., get past/by END, avoid GUARD/LAW
  yes-and:
    - "{he} {leaves} no trace at all"
    - "{he} {gets} a good look at how the place is watched"
    - "{he} {finds} a route that can be used again"
  yes-but:
    - text: "{he} {leaves} a trace that will be found before long"
      later: a tracker has worked forward from the trace that was left, and you glimpse them stooping over the way you came
    - the same route will not do for the way back
    - it takes three times as long as it should
  no-but:
    - text: only one person has noticed {him}, and no alarm is raised yet
      later: the one who noticed and raised no alarm has left a note in your path, saying what the silence will cost
    - there is still a moment to back away
    - a distraction would still get {him} through
  no-and:
    - "{he} {is} in plain view, far from any exit"
    - something goes over with a crash
    - text: everyone nearby is on the alert from now on
      later: the alert has spread ahead of you, and a watch has been set on the way that you meant to take

stashes:
  who: being
  do: TO-CONCEAL OBJECT/it/them ..., bury TREASURE/MONEY/CONTAINER/WEAPON/RELIC/CLUE, hide/conceal/stash CLUE, hoard
    ..., stockpile ..., smuggle ...
  yes-and:
    - there is far more hidden in the same place
    - the hiding place is rigged to show any tampering
    - something in the same hiding place bears on “<thread>”
  yes-but:
    - text: the hiding place is a hasty one, and would not survive a search
      later: a child has found what was so hastily hidden, and is showing it to everyone in sight
    - text: someone else has seen the hiding place
      later: the one who saw the hiding place wants half of what is in it, or will lead the authorities there now
  no-but:
    - "{he} {knows} of a good place for hiding things"
    - "{he} {is} keeping something else out of sight"
  no-and:
    - "{he} would gladly let anyone search"
    - everything that {he} {has} is lying in plain view

shelters:
  who: person, FOLK, SETTLEMENT
  do: hide/shelter/harbour/harbor/house/lodge SOMEONE ..., take SOMEONE in END, put SOMEONE up ..., give SOMEONE
    shelter/refuge/sanctuary
  yes-and:
    - there is food and a safe bed for as long as needed
    - "{he} will lie to anyone who comes asking"
  yes-but:
    - the shelter is for one night only
    - text: a neighbour has noticed, and likes to talk
      later: the neighbour has talked, and whoever was hunting the sheltered one now has your description as well
  no-but:
    - "{he} {knows} of an empty place that would do"
    - "{he} {spares} some food for the road"
    - "{he} {suggests} trying <npc>"
  no-and:
    - text: "{he} will tell anyone who comes asking"
      later: "{he} {has} been as good as {his} word, and the people {he} told are now in sight"
    - "{he} {warns} the neighbours not to help either"

searches:
  who: being
  do: TO-SEARCH ..., check/inspect/sweep/explore/scan PLACE/CONTAINER/VEHICLE/FURNITURE ..., go through
    CONTAINER/belongings/things/stuff, check END, explore END, scout ..., check/look in/under/behind
    CONTAINER/VEHICLE/FURNITURE, check boot/trunk
  yes-and:
    - "{he} {goes} over every inch, and {takes} {his} time"
    - "{he} {starts} with the very place that matters"
    - "{he} {leaves} everything turned upside down"
    - "{he} {comes} back for a second look just when all seems safe"
    - "{he} {turns} up something that nobody knew was there"
    - "{he} {turns} up something that bears on “<thread>”"
  yes-but:
    - "{he} {looks} only in the obvious places"
    - "{he} {starts} at the wrong end, which leaves a minute to act"
    - any distraction would cut the search short
    - "{he} {is} after one thing, and {ignores} all else"
    - "{he} {skips} anything dirty or hard to reach"
  no-but:
    - "{he} {lingers} uncomfortably close"
    - "{he} {means} to come back and look later"
    - text: "{he} {keeps} an eye on whoever comes and goes"
      later: "{he} noted you coming and going, and the person {he} told is now following you"
    - any odd sound would change {his} mind
    - "{his} gaze rests on the spot for a long moment"
  no-and:
    - "{he} {is} in a hurry to be somewhere else"
    - "{he} {believes} that someone else has already looked"
    - "{he} {goes} off to look in quite the wrong place"
    - nobody else is likely to look there now
    - "{he} {has} no idea that there is anything to find"

frisks:
  who: person, FOLK, ROBOT
  do: frisk ..., search SOMEONE ..., pat SOMEONE down, pat down ..., strip search ..., check/search/scan SOMEONE for
    ..., check for ..., check ... invitation/KEY/papers, check id/ids/pass/ticket/passport
  yes-and:
    - the check is thorough, and nobody is excused
    - "{he} {knows} all the usual dodges"
    - "{he} {calls} someone over to check a second time"
    - "{he} {takes} a special interest in your <gear>"
  yes-but:
    - the check is a bored and hasty one
    - "{he} {is} looking for one thing only"
    - a small bribe would cut the check short
  no-but:
    - text: "{he} {takes} a long look, and will remember faces"
      later: that long look has been turned into a good likeness of you, and you come across a copy, with a sum written underneath
    - there is another check farther on
    - "{he} {asks} a few sharp questions instead"
  no-and:
    - "{he} {waves} everyone on without looking up"
    - nobody farther on will check either
    - "{he} {is} called away, and the post is left empty"

seeks:
  who: being, VEHICLE
  do: TO-SEEK ..., ask around ..., hunt END
  is: after ANYTHING/OBJECT, on the hunt/lookout
  yes-and:
    - "{he} {has} narrowed it down, and {is} getting close"
    - "{he} will not give up while any trace is left"
    - others are helping {him} to cover the ground
  yes-but:
    - "{he} {is} looking in the wrong place"
    - "{he} {has} only a rough idea of what to look for"
    - "{he} cannot spare more than a day for it"
    - text: "<npc> is on the same hunt, and further ahead"
      later: stuck at the next step of the hunt, <npc> offers you a partnership, to be taken now or never
  no-but:
    - "{he} would not pass up a lucky find"
    - one fresh clue would set {him} looking
    - text: someone else is looking, and is not far behind
      later: the other seeker has stopped searching and started following you, content to let you do the finding
  no-and:
    - "{he} {believes} that there is nothing to be found"
    - "{he} {is} wholly taken up with another hunt"
    - "{he} {has} already got what {he} came for"

investigates:
  who: being
  do: investigate ..., come/go to investigate/check/look ..., check it out, check out ..., come/go and look/see/check,
    take ... look ..., examine ..., inspect ..., look into ..., check SOUND/it/OBJECT
  yes-and:
    - "{he} {notices} the one detail that is out of place"
    - "{he} will not let it go without an explanation"
    - text: "{he} {calls} someone else over to look too"
      when: person
  yes-but:
    - "{he} {is} satisfied with the first likely explanation"
    - it takes {him} away from something that needed watching
    - "{he} {is} slow about it, which leaves time to tidy up"
  no-but:
    - "{he} {is} on the alert for anything more"
    - text: "{he} will come back to it when there is time"
      later: an assistant sent to finish what {he} put off has questions for you, and wants to start with your bag
    - text: "{he} {mentions} it to someone more curious"
      later: the curious one whom {he} told has worked out most of it, and is now dogging your steps for the rest
      when: person
  no-and:
    - "{he} {puts} it down to something harmless"
    - "{he} will ignore the same thing a second time"
    - "{he} {moves} well away, wanting nothing to do with it"

posts-watch:
  who: person, FOLK
  do: set/post/leave/keep/stand watch/GUARD ..., leave ANYONE behind, take ... first/next watch, double GUARD
  yes-and:
    - the watch is a sharp one, with a way to raise the alarm
    - something noisy is strung across the approach as well
  yes-but:
    - whoever has the watch is already yawning
    - the watch faces only one way
  no-but:
    - the place is checked every hour or so
    - someone close by is a very light sleeper
  no-and:
    - gear is left lying about for the taking
    - "{he} {thinks} that nobody is within miles"

# Handling things

steals:
  who: actor
  do: TO-STEAL ..., snatch OBJECT/it, pick ... pocket, loot ..., lift wallet/purse, take ... without asking/paying
  yes-and:
    - it will be hours before anything is missed
    - "{he} {gets} away with more than {he} came for"
    - the blame is likely to fall on someone else
    - suspicion falls on <npc> instead
  yes-but:
    - someone sees it happen, and says nothing yet
    - text: "{he} {leaves} a clear trace at the scene"
      later: someone has read the trace at the scene of the theft wrongly or too well, and is now tracking you
    - text: the haul is too well known to be sold nearby
      later: word of that famous haul has drawn a professional thief, who believes that you have it and has already tried your baggage
  no-but:
    - "{he} now {knows} exactly where such things are kept"
    - "{he} {keeps} eyeing the prize"
    - "{he} would try if left alone for a minute"
  no-and:
    - everything of value is being moved somewhere safer
    - text: someone else has got there first
      later: the thief who got there first left signs pointing to you, and the owner's hunter is following them
    - "{he} will be watched too closely to try from now on"

takes:
  who: being
  do: take OBJECT ..., put it/OBJECT in ... pocket/bag/pack, take ANYTHING, take it/them END, take it/them
    with/from/away/back ..., pick up OBJECT/it ..., pick it/them/OBJECT up, grab/seize/confiscate/collect/retrieve/claim
    OBJECT/it ..., go/reach for OBJECT/it
  yes-and:
    - "{he} will not part with {it} without a fight"
    - "{he} {looks} about for more of the same"
    - "{he} {has} {it} out of sight in a moment"
    - "{he} {has} a use in mind for {it} already"
    - "{he} {helps} {himself} to something else besides"
  yes-but:
    - "{he} {handles} {it} warily, at arm's length"
    - "{he} {does} not know the real value of {it}"
    - "{he} would hand {it} over again for the right offer"
    - text: someone else sees {him} with {it}
      later: whoever saw {him} with {it} has taken you for a partner, and is shadowing you in the hope of getting {it}
    - text: "{he} {leaves} something in exchange for {it}"
      later: the true owner of what {he} left in exchange calls it stolen, and demands that you produce it or the thief
  no-but:
    - "{he} {keeps} glancing back at {it}"
    - "{he} {takes} careful note of where to find {it}"
    - "{he} might come back for {it} once nobody is watching"
    - "{he} {shows} interest in something else that is to hand"
    - "{he} {has} a good close look at {it} first"
  no-and:
    - "{he} will not so much as touch {it}"
    - "{he} {pushes} {it} well away"
    - "{he} {has} an eye on something else entirely"
    - "{he} {warns} everyone else away from {it}"
    - "{he} {wants} nothing from the same source, now or later"

goes-for-bait:
  who: being
  do: take/go/fall (for) bait/lure, walk/fall/step/blunder into TRAP/ambush, fall in TRAP, follow ... decoy/lure, bite
    END
  yes-and:
    - "{he} {goes} for it without a moment's caution"
    - the commotion is drawing others in as well
  yes-but:
    - "{he} could still pull free with one hard effort"
    - it takes a long wait, and all of the bait
  no-but:
    - "{he} {lingers} nearby, plainly tempted"
    - a better lure would bring {him} in
  no-and:
    - "{he} will be wary of the same trick from now on"
    - text: something unwanted comes for it instead
      later: the unwanted thing that came for the bait has your scent, and expects more

keeps:
  who: being
  do: keep OBJECT/it ..., hold/hang onto ..., hold/hang on to ...
  yes-and:
    - "{he} never {lets} {it} out of reach"
    - "{he} {has} put {it} away under lock and key"
    - "{he} {has} taken very good care of {it}"
  yes-but:
    - text: someone else has an eye on {it}
      later: whoever had an eye on {it} has been through your baggage in search of {it}, and spoiled something you need
    - "{he} could be talked into parting with {it}"
    - rough handling has left its mark on {it}
  no-but:
    - "{he} {knows} where to start looking for {it}"
    - "{he} can describe {it} in every detail"
  no-and:
    - text: the worst possible person now has {it}
      later: the new holder sends word that you may have {it}, in return for a service that begins at once
    - there is no getting {it} back in one piece
    - "{he} {denies} ever having had {it}"

hauls:
  who: being
  do: TO-HAUL ..., carry SOMEONE ..., carry it/OBJECT to/into/out/away/back/across/up/down ..., load ..., unload ...,
    move OBJECT/it ..., bear SOMEONE
  yes-and:
    - "{he} could manage half as much again"
    - it is done quickly, and without a bump
  yes-but:
    - the weight slows {him} to a walk
    - "{he} must stop and rest every little while"
  no-but:
    - a lighter load would be within {his} strength
    - with one more to help, it could be done
  no-and:
    - the load is left where it blocks the way
    - "{he} {is} strained, and can carry nothing else today"

fetches:
  who: being
  do: fetch ..., bring OBJECT ..., bring it END, bring back ..., bring it/OBJECT back, go get ..., go and get ..., dig
    ANYTHING up, dig up ANYTHING
  yes-and:
    - "{he} {brings} something else of use as well"
    - "{he} {knows} where there is more to be had"
  yes-but:
    - text: what {he} {brings} has been damaged on the way
      later: the lender of what was fetched has heard of the damage, and has come for its full price
    - text: someone noticed, and has followed {him}
      later: whoever followed {him} on that errand has been watching you since, and you spot them edging towards your things
  no-but:
    - "{he} can show you where to go for what is wanted"
    - "{he} {brings} something that might do instead"
  no-and:
    - someone else has got hold of what was wanted
    - it would take a full day to put that right

brings-company:
  who: person, FOLK
  do: bring PERSON/anyone/someone END, bring PERSON/anyone/someone along/with ..., bring
    muscle/backup/company/reinforcement/help ...
  opposite:
    do: come/arrive alone
  yes-and:
    - more are waiting just out of sight
    - "{his} companions are well armed, and know their business"
    - "<npc> has come along too"
  yes-but:
    - text: "{his} companions plainly do not want to be there"
      later: one of {his} reluctant companions has slipped away, and offers all that they know if you hide them now
    - "{he} {leaves} {his} companions waiting some way off"
  no-but:
    - help is within shouting distance
    - text: someone knows where {he} {is}, and will come looking
      later: the person who knew where {he} went has started searching, and the trail they have picked up is yours
  no-and:
    - nobody even knows that {he} {has} come
    - "{he} {has} nobody left to call on"

lets-fall:
  who: being
  do: drop OBJECT/it/ANYTHING ..., let go END, let go of ..., let it/OBJECT fall/drop, fumble ..., spill
    DRINK/it/OBJECT, put/set it/OBJECT down, put/set down OBJECT, knock OBJECT/it over/off ..., knock over ...
  yes-and:
    - "{he} {moves} on without giving it another thought"
    - it ends up within easy reach of anyone quick
  yes-but:
    - "{he} will be back for it in a moment"
    - it ends up somewhere awkward to get at
  no-but:
    - "{his} hold is a loose one, and a jolt would do it"
    - "{he} will have to put it down before long"
  no-and:
    - "{he} {takes} a much firmer hold"
    - "{he} {moves} it well out of anyone's reach"

throws:
  who: being
  do: TO-HURL END, TO-HURL OBJECT/it/ANYTHING ..., TO-HURL ANY at ...
  yes-and:
    - it lands exactly where {he} meant it to
    - "{he} {has} another ready to follow it"
  yes-but:
    - it falls short, where anyone could pick it up
    - the wind-up gives a moment's warning
  no-but:
    - "{he} {holds} it ready, and {waits} for a better moment"
    - "{he} {moves} closer, to be sure of the range"
  no-and:
    - it slips, and lands at {his} own feet
    - "{he} {thinks} better of it, and {puts} it down"

discards:
  who: person, FOLK
  do: TO-DISCARD OBJECT/it/CLUE ..., throw/toss OBJECT/it/CLUE away/out/overboard, destroy/burn/erase/delete/wipe/shred
    DOCUMENT/CLUE/MAP ..., cover ... tracks
  yes-and:
    - nothing is left that could be recovered
    - everything connected with it is gone as well
  yes-but:
    - text: one piece survives, and could be found
      later: a scavenger holds up the piece that survived, and asks whether you or your enemy will pay more
    - text: someone saw it done
      later: whoever saw it thrown away has fished it out, and leaves a fragment in your path with a price attached
  no-but:
    - "{he} {is} ready to get rid of {it} at the first alarm"
    - "{he} {has} moved {it} somewhere less obvious"
  no-and:
    - text: a spare copy or sample has been kept as well
      later: someone sure that you know where the spare is kept demands to be taken there, and shows you a weapon
    - nobody is guarding {it}

smashes:
  who: being
  do: TO-SMASH OBJECT/it/PLACE ..., break OBJECT/it/ANYTHING END, break/kick/batter/bash/smash down/through/in
    DOOR/BARRIER/WINDOW, break/kick/batter DOOR/it down/in, chew/gnaw/claw/tear through ...
  yes-and:
    - there is nothing left worth mending
    - "{he} {starts} on whatever is next to it"
  yes-but:
    - it takes long enough for someone to act
    - "{he} {is} hurt by the flying pieces"
  no-but:
    - there is a crack that one more blow would open
    - "{he} {is} casting about for something heavier"
  no-and:
    - "{he} {has} only hurt {himself}"
    - "{he} {loses} interest, and {leaves} it without a mark"

sets-fire:
  who: person, FOLK, MONSTER
  do: burn/torch PLACE/VEHICLE/it/them/BODY ..., burn down ..., set fire to ..., set ... on fire, set ... alight/ablaze
  yes-and:
    - the flames spread to whatever stands nearest
    - the smoke draws people from all around
  yes-but:
    - text: the fire leaves enough behind to show who set it
      later: an investigator lays what the fire left behind in front of you, and wants a name before you go anywhere
    - the one thing that matters most is only scorched
  no-but:
    - "{he} {has} the fuel ready for a fire"
    - "{he} {has} been heard threatening to start a fire"
  no-and:
    - "{he} {has} good reason to want {it} kept whole"
    - "{he} {is} keeping watch in case anyone else tries"

opens-up:
  who: being
  do: open DOOR/CONTAINER/DOCUMENT/package/parcel/WINDOW/it ..., unwrap ..., unseal ..., unbar ..., unbolt ..., unlatch
    ..., lift lid
  yes-and:
    - "{he} {leaves} it open for anyone to see"
    - "{he} {does} it at once, with no thought of danger"
    - "{he} {calls} others over to look"
    - whatever held it shut will not fasten again
    - "{he} {is} too taken up with what {he} {sees} to look round"
  yes-but:
    - "{he} {opens} it only a crack, and only for a moment"
    - it is damaged, and will never shut properly again
    - "{he} {stands} so that nobody else can see past"
    - it makes a noise that carries
    - it takes {him} several minutes of struggle
  no-but:
    - "{he} {comes} close, and {hesitates} over it"
    - "{he} {means} to open it once nobody is watching"
    - "{he} could be talked into it"
    - "{he} {leaves} the means of opening it within reach"
    - "{he} {goes} to ask someone else first"
  no-and:
    - "{he} {makes} sure that nobody else can either"
    - something about it makes {him} back away
    - "{he} {puts} something heavy in the way"
    - "{he} {sends} for someone to stand guard over it"
    - "{he} {has} been warned what would come of it"

locks-up:
  who: being
  do: lock END, lock up END, lock/close/shut/bar/bolt/slam/seal/barricade DOOR/WINDOW/CONTAINER/ROOM/BUILDING/VEHICLE/it
    ..., barricade ..., board up ..., lock SOMEONE out
  yes-and:
    - "{he} {checks} it twice before moving away"
    - "{he} {wedges} something heavy against it as well"
  yes-but:
    - the catch does not quite engage
    - "{he} {has} forgotten that there is another way in"
  no-but:
    - "{he} {stays} within sight of it"
    - "{he} will remember in a minute, and come back"
  no-and:
    - it is left standing wide open
    - it is broken, and cannot be made fast at all

touches:
  who: being
  do: touch OBJECT/it/SOMEONE/ANYTHING ..., poke/prod/stroke/handle OBJECT/it, fiddle/tamper/meddle/mess/tinker/play
    with OBJECT/it, reach out ... touch
  yes-and:
    - "{he} {is} slow to let go, and {wants} a closer look"
    - "{he} {is} keen to keep everyone else away from it"
  yes-but:
    - "{he} {is} nervous, and will pull back at the first sign of trouble"
    - "{he} {takes} care to leave no trace of having done so"
  no-but:
    - "{he} {is} plainly tempted, and {takes} a long look"
    - "{he} might, if nobody were looking"
  no-and:
    - "{he} {backs} off as if from a fire"
    - "{he} {gets} in the way of anyone else who tries"

uses-thing:
  who: being
  do: use OBJECT/it ..., press/push/hit button/switch, pull/flip/throw lever/switch, activate/trigger/detonate
    OBJECT/it, turn/switch on OBJECT, turn/switch OBJECT/it on
  yes-and:
    - "{he} {handles} {it} like an expert"
    - the effect reaches farther than {he} meant it to
  yes-but:
    - "{he} {is} clumsy with {it}, which leaves a moment to step in"
    - "{he} will not be able to use {it} a second time"
  no-but:
    - "{he} {keeps} {it} within easy reach"
    - "{he} {is} saving {it} as a last resort"
  no-and:
    - "{he} {has} no idea how to use {it}"
    - "{he} {has} left {it} where anyone could reach"

douses-light:
  who: being
  do: put/blow/turn/switch/snuff out/off LIGHT/FIRE, put/blow/turn/switch LIGHT/FIRE out/off, douse ..., extinguish ...,
    kill LIGHT
  opposite:
    do: leave/keep LIGHT/FIRE on/burning/lit
  yes-and:
    - not a glimmer is left to see by
    - it will be slow work to get it going again
  yes-but:
    - a faint glow lingers, enough to be seen close to
    - text: someone far off has already marked the spot
      later: the distant watcher who marked that light has reached the spot, and followed the tracks from there to you
  no-but:
    - it is sinking low by itself
    - it is screened from most directions
  no-and:
    - text: it can be seen from a long way off
      later: someone lost has steered by that light and then by your trail, and you hear them calling weakly behind you
    - it is bright enough to show anyone who comes near

wearing:
  who: actor
  do: wear ..., put on CLOTHES/ARMOUR/mask ..., don ..., dress as/in/like ...
  is: dressed ..., masked, hooded, cloaked, robed, in uniform/disguise/costume/ARMOUR
  yes-and:
    - a maker's mark shows where {his} outfit came from
    - the workmanship is far finer than {he} could afford
  yes-but:
    - the fit is so bad that {he} cannot be the first owner
    - "{his} outfit shows the marks of recent trouble"
  no-but:
    - "{he} {has} a change of outfit stowed close by"
    - "{he} {has} plainly changed {his} outfit in a hurry"
  no-and:
    - "{he} would not be seen dead in any such thing"
    - what {he} {has} on instead stands out a mile

unmasks:
  who: person, FOLK
  do: unmask END, take off CLOTHES/ARMOUR/mask, take CLOTHES/ARMOUR/mask off, remove/lower/lift
    CLOTHES/ARMOUR/mask/veil, show face, undress ...
  yes-and:
    - it uncovers a scar that would be known anywhere
    - "{he} {leaves} it lying where it could be borrowed"
  yes-but:
    - it is only for a moment, and in poor light
    - "{he} {turns} away to do it"
  no-but:
    - it slips enough to give a glimpse of what is beneath
    - "{he} will once there is nobody else about"
  no-and:
    - "{he} {covers} up more closely than before"
    - "{he} {is} suspicious of anyone who wants to see"

digs:
  who: being, anyone
  do: dig END, dig in/at/for/under/into/through ..., dig hole/tunnel/grave/pit/trench ..., dig up OBJECT/it ..., dig
    it/OBJECT up ..., tunnel ..., burrow ..., excavate ..., unearth ..., exhume ..., mine for ..., countermine ...
  yes-and:
    - the hole goes much deeper than it looks
    - the digging has struck something hard and hollow
    - there are fresh diggings in other spots as well
    - the digging turns up something that bears on “<thread>”
  yes-but:
    - text: the digging was broken off in a hurry, and the tools left behind
      later: the diggers have come back, found that someone was there, and followed you to ask what you saw
    - the sides are loose, and ready to fall in
    - the hole has been partly filled in again
  no-but:
    - a spot has been marked out for digging
    - shallow scrapes show that someone thought of trying
    - the ground is soft enough to make it easy
  no-and:
    - the ground has lain undisturbed for years
    - there is solid rock just under the surface
    - thick roots bind the whole spot together

buries:
  who: person, FOLK
  do: bury SOMEONE/BODY ..., bury the dead, cremate ..., hold funeral, lay SOMEONE to rest
  yes-and:
    - something of value goes into the grave as well
    - the spot is marked so that it can be found again
  yes-but:
    - text: it is a hasty job, and will not stay undisturbed
      later: an animal trots past dragging something from the hasty grave, straight towards people who will ask questions
    - text: a stranger watches it all from a distance
      later: the stranger from the burial has followed you, and calls from a distance that the dead one's debt is now yours
  no-but:
    - the dead are at least decently covered
    - "{he} {takes} a keepsake to give to the family"
  no-and:
    - scavengers have already found the place
    - text: the body is not where it was left
      later: the dead one's kin have found the body gone, and demand that you give it back

# The body

eats:
  who: being
  do: TO-EAT END, TO-EAT OBJECT/it/ANYTHING ..., eat ...
  yes-and:
    - "{he} {finishes} every scrap, and {looks} for more"
    - "{he} {knows} where to get more, and {means} to"
    - "{he} {bolts} it so fast that nobody could step in"
    - the meal puts new strength into {him}
    - "{he} will follow anyone who has more"
  yes-but:
    - "{he} {takes} only a wary mouthful"
    - text: the meal disagrees with {him} within the hour
      later: whatever was wrong with that meal has got into your own supplies, and the first cramp doubles you over
    - "{he} {waits} until someone else has tried it"
    - the meal leaves {him} heavy and slow
    - text: someone else had been counting on that food
      later: the person who went hungry for that meal is helping themselves to your supplies, and dares you to object
  no-but:
    - "{he} {carries} some off for later"
    - "{he} {sniffs} at it, plainly tempted"
    - something plainer might go down better
    - hunger will change {his} mind by tomorrow
    - "{he} {stays} close, and will not let anyone else have it"
  no-and:
    - something in the smell alarms {him}
    - "{he} {turns} away, and will not be coaxed back"
    - "{he} will touch nothing else from the same source"
    - "{he} {has} had nothing for days, and {is} weakening"
    - "{he} {tries} to stop anyone else from touching it"

drinks:
  who: being
  do: TO-DRINK END, TO-DRINK OBJECT/it/from ..., take/swallow POTION/MEDICINE ..., down DRINK/POTION, finish DRINK
  yes-and:
    - "{he} {gets} through every last bit"
    - the drink starts to affect {him} almost at once
    - "{he} {wants} more straight away"
  yes-but:
    - "{he} {takes} too little for it to have much effect"
    - most of it comes straight back up
    - "{he} {waits} for someone else to go first"
  no-but:
    - "{he} {comes} very close before stopping"
    - "{he} might if it were mixed with something else"
    - "{he} {sniffs} at it, and {leaves} it within reach"
  no-and:
    - "{he} {recoils} from it as if it were tainted"
    - it ends up spilled on the ground
    - text: "{he} now {mistrusts} anything from the same source"
      later: someone who drank from the source that {he} mistrusted collapses against you, and gasps for help

indulges:
  who: person
  do: drink too much, drink heavily/much, drink ... lot, smoke END, smoke ANY END, do/use drugs, carouse ..., party END,
    go drinking, relapse ...
  yes-and:
    - "{he} {owes} money all over for it"
    - "{he} {talks} far too freely at such times"
  yes-but:
    - "{he} {hides} it well, and few people know"
    - "{he} {has} promised someone to give it up"
  no-but:
    - "{he} used to, and the craving is still there"
    - text: "{he} {has} a costlier weakness instead"
      later: the person who supplies {his} costly weakness has come for payment, and will take it from your kit
  no-and:
    - "{he} {despises} anyone who does"
    - "{he} {stays} clear-headed, and {remembers} what others let slip"

preys:
  who: creature
  do: eat/devour/swallow SOMEONE ..., eat flesh/meat, feed ..., prey on ..., drink blood, hunt at/by ...
  yes-and:
    - "{his} hunger is nowhere near satisfied"
    - "{he} {drags} the kill back to a lair nearby"
  yes-but:
    - "{he} {is} slow and sleepy after feeding"
    - "{he} would take easier meat if it were offered"
  no-but:
    - text: "{he} {is} getting hungrier, and bolder with it"
      later: hunger has made the creature bold enough at last, and it comes straight at you in the open
    - "{he} will still kill to defend {his} ground"
  no-and:
    - "{he} {has} fed lately, and {wants} only to rest"
    - the very smell seems to repel {him}

falls-asleep:
  who: being
  do: TO-DROP-OFF ..., sleep END, sleep in/at/through/during/well/soundly ...
  opposite:
    do: stay awake/up ..., keep awake
  yes-and:
    - it would take a hard shake to wake {him}
    - "{he} will not stir for many hours"
  yes-but:
    - the smallest sound would wake {him}
    - "{he} {lies} where nobody can pass without stepping over {him}"
  no-but:
    - "{his} eyelids are drooping, and it cannot be long"
    - "{he} {is} too weary to notice much"
  no-and:
    - "{he} {is} up and prowling at every sound"
    - something is keeping {him} on edge, and listening

wakes-up:
  who: being
  do: TO-WAKE ..., come to END, come round/around END, rouse END, open ... eyes
  opposite:
    do: stay/remain asleep, keep sleeping, sleep on END
  yes-and:
    - "{he} {is} fully alert in an instant"
    - "{he} {makes} enough noise to rouse everything nearby"
    - "{he} {is} up and moving before anyone can react"
    - "{he} {sees} at once what is out of place"
    - "{he} will not sleep again for many hours"
  yes-but:
    - "{he} {is} groggy, and slow to take anything in"
    - "{he} would drop off again if all stayed quiet"
    - "{he} {has} no idea where {he} {is}"
    - "{he} {is} too stiff to get up quickly"
    - "{he} {is} in a foul temper, and {lashes} out blindly"
  no-but:
    - "{he} {stirs}, and the next sound will wake {him}"
    - "{he} {rolls} over, and now {faces} this way"
    - "{his} breathing is growing lighter, and there is little time left"
    - a light or a touch would be enough to wake {him}
    - "{he} {mutters} and {thrashes} in a bad dream"
  no-and:
    - not even a hard shake would rouse {him}
    - "{he} {sinks} deeper, and will be out for hours"
    - "{he} could be moved without ever knowing"
    - "{his} snoring covers any small noise"
    - text: "{his} sleep is too deep to be natural"
      later: a heavy drowsiness steals over you, the same unnatural sleep that held {him}, and you have minutes to act

faints:
  who: being
  do: TO-FAINT ..., collapse ..., go down END, go limp
  opposite:
    do: stay/remain conscious
  yes-and:
    - "{he} {takes} a nasty knock on the way down"
    - "{he} will have to be carried from here"
  yes-but:
    - "{he} {comes} round within a minute"
    - "{he} {lands} on something soft, and out of harm's way"
  no-but:
    - "{he} cannot stay upright without support"
    - one more shock would put {him} down
  no-and:
    - the shock has cleared {his} head
    - "{he} {finds} a second wind"

dies:
  who: being
  do: TO-DIE ..., drown ..., succumb to WOUND/ILLNESS, lose ... life
  opposite:
    do: survive END, survive FIGHT/it/fall/crash/explosion/blast/WEATHER, pull through ..., make it out alive
  yes-and:
    - the end comes too quickly for anyone to help
    - the body lies where it will be hard to recover
    - someone will be coming to ask who is to blame
    - the sight takes the heart out of everyone nearby
    - the same danger now threatens whoever is closest
    - "<npc> will take the news very hard"
  yes-but:
    - "{he} {lasts} long enough to give one last sign"
    - text: something useful is left with the body
      later: a claimant to what was left with {his} body accuses you of robbing the dead, and demands to search you
    - the body shows plainly what did it
    - "{he} {lingers} for an hour, and {is} not in pain"
    - there is time for someone to reach {his} side
  no-but:
    - "{he} will not last another day without care"
    - "{he} will never be as strong again"
    - "{he} cannot be moved for some days"
    - text: a fever is setting in
      later: "{his} fever has passed to you, and you have perhaps an hour of clear thought left"
    - "{he} {is} too weak to fend off anything more"
  no-and:
    - "{he} {is} up again sooner than anyone expected"
    - "{he} {is} far less badly off than it looked"
    - "{he} will be fit to travel by morning"
    - "{he} {needs} nothing more than food and a night's rest"
    - whatever threatened {him} has passed for good

someone-dies:
  who: anyone
  do: TO-DIE ..., drown ...
  yes-and:
    - the dead include someone whom you know
    - the same danger still threatens those who are left
    - the family of the dead want someone to blame
  yes-but:
    - text: there is only one death, and it is a stranger's
      later: one of the dead stranger's kin has decided that you are to blame, and is asking after you along your route
    - the body shows plainly what the cause was
    - text: a witness heard the victim's last words
      later: the witness to those last words begs for your protection, with someone who wants them forgotten close behind
  no-but:
    - one person is badly hurt, and needs care soon
    - text: one person is missing
      later: the missing person beckons from cover, and begs you to tell the approaching searchers that you have seen nobody
    - it was a near thing, and people are frightened
  no-and:
    - nobody is even hurt
    - everyone is accounted for, and fit to travel
    - people are in good heart, and ready to help

sacrifices-self:
  who: being
  do: sacrifice himself/herself/themselves/itself ..., take the bullet/blow/hit for ..., try to be hero, play the hero,
    give ... life, risk ... life/neck, risk it, take the risk/chance, throw himself/herself/themselves ..., shield
    SOMEONE
  yes-and:
    - "{he} {acts} before anyone can argue"
    - "{his} example puts heart into everyone who sees it"
  yes-but:
    - "{he} {leaves} it almost too late"
    - "{he} {has} badly misjudged the danger"
  no-but:
    - "{he} {is} looking for a safer way to the same end"
    - "{he} would take the risk if someone else went first"
  no-and:
    - "{he} {makes} sure of being farthest from the danger"
    - "{he} {pushes} someone else forward instead"

freezes:
  who: being
  do: freeze END, freeze up, freeze in/with/at/under/when ..., lock up under ..., cower ..., stand frozen, choke END, go
    blank
  yes-and:
    - "{he} {is} stuck right out in the open"
    - "{he} will have to be dragged from the spot"
    - "{he} {blocks} the way for everyone behind"
  yes-but:
    - a shout or a shove would snap {him} out of it
    - keeping still makes {him} hard to spot
    - "{he} {is} moving again within a few seconds"
  no-but:
    - "{he} {moves} blindly, and in the wrong direction"
    - "{he} {is} shaking too much for any fine work"
    - the shock will catch up with {him} afterwards
  no-and:
    - "{he} {is} the first to move, and the others follow"
    - fear seems to make {him} sharper
    - "{he} {spots} the one safe place, and {makes} for it"

panics:
  who: person, FOLK
  do: TO-PANIC ..., snap END, hyperventilate ...
  yes-and:
    - the panic spreads to anyone nearby
    - "{he} {drops} everything and {runs} the wrong way"
  yes-but:
    - a firm voice and a simple task would steady {him}
    - "{he} {keeps} quiet, and nobody else has noticed yet"
  no-but:
    - "{his} hands will not stop shaking"
    - one more fright will be too many
  no-and:
    - "{his} calm steadies everyone else"
    - "{he} {notices} something useful that the others missed"

screams:
  who: person, FOLK, SPIRIT, anyone
  do: TO-CRY-OUT END, TO-CRY-OUT in/with/at/when ..., make sound/noise END
  yes-and:
    - the cry carries a long way, and something answers
    - "{he} will not stop until someone makes {him}"
  yes-but:
    - the cry is cut short, and hard to place
    - other noise drowns most of it
  no-but:
    - "{he} {is} drawing breath to cry out, and there is a second to act"
    - text: a gasp escapes, loud enough for anyone close
      later: someone who heard that gasp has been trailing you since, and gives themselves away with a careless step
  no-and:
    - "{he} {signals} for everyone else to keep quiet too"
    - the silence lets a fainter sound be heard

coughs:
  who: being
  do: cough ..., sneeze ..., hiccup ..., wheeze ..., vomit ..., throw up END, retch ..., puke ..., gag END
  yes-and:
    - the fit goes on until {he} can hardly stand
    - it is loud enough to be heard a long way off
  yes-but:
    - "{he} {muffles} most of it"
    - it is over at once, and {he} {feels} better for it
  no-but:
    - "{he} {is} fighting back a fit, and cannot hold out for long"
    - the effort leaves {his} eyes streaming
  no-and:
    - "{his} breathing comes easier than before"
    - "{he} {stays} quiet enough to hear a faint sound nearby"

stumbles:
  who: being
  do: stumble END, trip END, trip/stumble over/on ..., fall END, fall over/down/off ..., slip END, slip on ..., lose ...
    footing/balance, tumble END, stagger ...
  yes-and:
    - "{he} {twists} something, and will be slow from now on"
    - the noise of it carries a long way
  yes-but:
    - "{he} {is} moving again in a moment, only bruised"
    - it puts {him} out of sight of any danger
  no-but:
    - "{he} {has} to slow right down to stay upright"
    - text: something is knocked loose, and goes clattering away
      later: someone has picked up what went clattering away, and wants to know what you were doing there before they raise a shout
  no-and:
    - "{he} {gains} ground where anyone else would lose it"
    - "{he} {finds} firm footing that others can use"

kneels:
  who: person, FOLK
  do: kneel ..., prostrate ..., bow down ..., fall/drop to ... knees, genuflect ...
  yes-and:
    - "{he} {stays} down until told to rise"
    - others nearby follow {his} example
  yes-but:
    - "{his} eyes show that it is not meant"
    - "{he} {takes} so long about it that everyone notices"
  no-but:
    - "{he} {bows} {his} head a little"
    - "{he} {pleads} an old injury"
  no-and:
    - "{he} {stands} taller, and {stares} straight back"
    - text: others take courage from it, and stay standing
      later: those who stayed standing are being rounded up, and one of them runs to you for cover

embraces:
  who: person, FOLK
  do: hug ..., embrace SOMEONE, hold/take/squeeze hand, cuddle ..., put ... arm around/round ..., comfort SOMEONE
  yes-and:
    - "{he} {is} in no hurry to let go"
    - "{he} {whispers} something that nobody else is meant to hear"
  yes-but:
    - "{he} {lets} go the moment that anyone looks"
    - text: "{he} {is} trembling, and will not say why"
      later: the cause of {his} trembling introduces themselves politely, and asks you to repeat everything that {he} said
  no-but:
    - "{he} {stays} close all the same"
    - "{he} {starts} to reach out, and {loses} {his} nerve"
  no-and:
    - "{he} {moves} pointedly out of reach"
    - someone else has seen the snub

tends:
  who: person, FOLK
  do: tend/nurse/treat/feed/bandage SOMEONE ..., patch/stitch SOMEONE up, look after ..., take care of
    CHILD/ANIMAL/MOUNT, tend/dress/bind/stitch/treat WOUND, saddle ..., groom MOUNT
  yes-and:
    - "{he} {has} a practised hand, and it is soon done"
    - "{he} {catches} a second problem before it can grow"
  yes-but:
    - text: it uses up the last of {his} supplies
      later: a badly hurt stranger is carried to you, and with the last supplies gone on that earlier treatment, you must improvise or refuse
    - text: it is rough work, and will need doing again tomorrow
      later: that rough treatment let dirt in, and the wound will turn bad tonight unless you find something to clean it
  no-but:
    - "{he} {leaves} out what is needed for someone else to do it"
    - "{he} will see to it when more urgent work is done"
  no-and:
    - the neglect is already beginning to show
    - "{he} {has} used the supplies for something else"

flies:
  who: being
  do: fly END, take to the air, take wing, hover ..., levitate ..., glide ..., soar ...
  can: fly END
  has: wing
  yes-and:
    - "{he} {is} faster in the air than anything on the ground"
    - "{he} can lift someone else along too"
  yes-but:
    - "{he} can stay up for only a short way"
    - "{he} {needs} open space to get off the ground"
  no-but:
    - "{he} can leap a surprising distance"
    - "{he} {climbs} well enough to make up for it"
  no-and:
    - any real height is a safe refuge from {him}
    - "{he} {is} slow and awkward on the ground too"

creature-swims:
  who: creature
  do: swim ..., dive END, submerge ..., go underwater
  can: swim ..., breathe underwater
  yes-and:
    - "{he} {is} faster in water than out of it"
    - "{he} can stay under for many minutes"
  yes-but:
    - a strong current would be too much for {him}
    - a line of ripples shows exactly where {he} {is}
  no-but:
    - "{he} can wade a long way out"
    - "{he} {follows} along the water's edge instead"
  no-and:
    - "{he} will not go near even the shallows"
    - deep water would be the end of {him}

creature-climbs:
  who: ANIMAL, MONSTER, UNDEAD, ROBOT
  do: climb ..., scale ..., scramble/crawl up ...
  can: climb ...
  yes-and:
    - "{he} {goes} up as fast as on the level"
    - even an overhang does not stop {him}
  yes-but:
    - "{he} {is} slow, and defenceless on the way up"
    - "{he} will have trouble getting down again"
  no-but:
    - "{he} {settles} at the bottom to wait"
    - "{he} can reach a good deal higher than it seems"
  no-and:
    - "{he} {falls} back heavily, and {is} hurt"
    - "{he} soon {loses} interest in anything overhead"

regenerates:
  who: creature
  do: regenerate ..., regrow ..., reform END, heal itself, grow back, come back to life, respawn ...
  yes-and:
    - the damage closes over within seconds
    - even the severed pieces are still moving
  yes-but:
    - burns do not close like the other wounds
    - "{he} must keep quite still while it happens"
  no-but:
    - the damage does not seem to slow {him}
    - text: "{he} {is} making for somewhere to recover"
      later: the creature has had time to recover, and fresh signs show that it is now tracking you
  no-and:
    - the damage is spreading by itself
    - "{he} {knows} it, and {is} growing cautious"

# Work, play and home

works-at:
  who: person, FOLK
  do: work here/there, work at/in PLACE/NAME ..., work as ..., work nights/late, run/manage/own BUILDING ...
  yes-and:
    - "{he} {has} the run of the place, keys and all"
    - "{he} {has} been at it for years, and {knows} everyone's business"
    - it was <npc> who got {him} the position
  yes-but:
    - "{he} {is} new, and not yet trusted with much"
    - "{he} {is} about to lose the position"
  no-but:
    - "{he} used to work there, and still {knows} the staff"
    - "{he} {is} in and out often enough to be taken for staff"
  no-and:
    - nobody there has ever heard of {him}
    - "{he} {was} turned away from there, and {bears} a grudge"

works-for:
  who: person, FOLK
  do: work for/under ..., serve SOMEONE, answer to SOMEONE, take orders from ...
  yes-and:
    - "{he} {is} trusted with the most private business"
    - "{he} {has} to report in soon, and will be missed otherwise"
    - "{his} present orders bear on “<thread>”"
  yes-but:
    - text: "{he} {has} not been paid, and could be bought"
      later: another of the unpaid hands offers you the employer's secrets for the price of their wages, cash down, now
    - "{he} {takes} orders only through a go-between"
  no-but:
    - "{he} {has} had an offer of such work, and {is} thinking it over"
    - "{he} did such work once, and still {has} the contacts"
  no-and:
    - "{he} {has} turned down such work before, and made an enemy by it"
    - "{he} {takes} the very suggestion as an insult"

lives-there:
  who: being
  do: live in/at/with/near/on/under/alone/up/down/around/next ..., live here/there/nearby, reside ..., dwell ...,
    inhabit ..., lair ..., squat in ..., move in END, settle here/there/in ...
  yes-and:
    - "{he} {has} lived there so long that the neighbours report every stranger"
    - "{he} {is} at home at this very moment"
    - "{he} {has} been there longer than anyone remembers"
    - "<npc> is a frequent caller there"
  yes-but:
    - "{he} {is} seldom there by day"
    - text: "{he} {is} about to be driven out"
      later: those who want {him} driven out push a crowbar at you, and tell you to help or be next
    - "{he} {has} only lately moved in"
  no-but:
    - "{he} {comes} by most days, at about the same hour"
    - "{he} lived there until lately, and left traces behind"
    - "{his} real home is only a short way off"
  no-and:
    - "{he} {goes} out of {his} way to avoid the place"
    - "{his} real home is days away"
    - something else has made its home there

makes:
  who: person, FOLK
  do: TO-CRAFT OBJECT/BUILDING/it/ANYTHING ..., work on ..., experiment ..., make WEAPON/POTION/MACHINE/EXPLOSIVE/GEAR
    ...
  yes-and:
    - the work is further along than anyone guessed
    - the workmanship is good enough to attract buyers
    - the work is being paid for by <npc>
  yes-but:
    - text: the work is held up for want of one material
      later: a trader has the one material that the work lacked, and will hold it for you only while you stand there
    - it has a weak point that an expert would spot
  no-but:
    - "{he} {has} the plans and most of the materials"
    - "{he} would do the work if paid in advance"
  no-and:
    - text: "{his} tools have been sold or stolen"
      later: a shifty dealer offers you {his} lost tools, and starts packing up fast when you look too closely
    - the last attempt went so badly that {he} {has} sworn off it

repairs:
  who: WORKER, MERCHANT, SCHOLAR, ROBOT
  do: MEND OBJECT/it ..., do ... overhaul/repair
  yes-and:
    - "{he} {puts} right a second fault along the way"
    - it is done in half the time expected
  yes-but:
    - text: it is a patch, and will not stand hard use
      later: the patch splits, and there is just time to bind it or save something else
    - "{he} {needs} to keep it for two days"
  no-but:
    - "{he} can name the one part that is needed"
    - "{he} {knows} someone nearby who could do the job"
  no-and:
    - it comes back in more pieces than before
    - "{he} {wants} paying for the time anyway"

finishes:
  who: being
  do: finish END, finish/complete ... in time, finish/complete JOB/DOCUMENT/it, finish ANY END, get it done ...
  yes-and:
    - it is done with time to spare
    - it is the best work that {he} {has} ever done
  yes-but:
    - text: one part was botched in the rush
      later: the part that was botched in the rush comes undone, and what depended on it must be done again or done without
    - it leaves {him} too spent for anything else
  no-but:
    - another hour would see it done
    - the part that is done can already be used
  no-and:
    - it all has to be begun again from nothing
    - what was done so far has been spoiled

cooks:
  who: person, FOLK
  do: cook ..., bake ..., roast ..., make/prepare/serve FOOD/tea/coffee/lunch/supper ..., cater ...
  yes-and:
    - there is enough for everyone, and some for tomorrow
    - the smell draws someone in from outside
  yes-but:
    - text: it uses the last of the stores
      later: hunger catches up with you, and the stores that should have met it all went into that one meal
    - there is one ingredient that {he} will not name
  no-but:
    - there is something cold to be had
    - "{he} would cook if someone brought the ingredients"
  no-and:
    - text: the stores turn out to be spoiled
      later: the rot from those spoiled stores has reached your own food, and you must find more or risk eating it
    - hunger is making everyone short-tempered

cleans:
  who: person, FOLK, ROBOT
  do: TO-TIDY END, TO-TIDY OBJECT/PLACE/it ..., wipe OBJECT/it ...
  yes-and:
    - not a mark is left anywhere
    - something long lost turns up in the process
  yes-but:
    - one corner has been missed
    - the smell of it shows how lately it was done
  no-but:
    - "{he} {means} to clean up soon, so there is little time to look"
    - the worst of it has been covered over
  no-and:
    - the dirt still holds the marks of whoever was here
    - "{he} {has} added to the mess"

gathers-food:
  who: person, FOLK
  do: forage ..., fish END, fish in/at/for ..., go fishing/hunting/foraging, harvest ..., scavenge ..., gather/pick
    FOOD/PLANT/herb/firewood, farm END, catch fish
  yes-and:
    - "{he} {gets} enough to have some to trade"
    - "{he} {knows} a good spot that nobody else uses"
  yes-but:
    - it takes most of the day for very little
    - text: it means going onto someone else's ground
      later: "the owner of that ground has found the signs of trespass, and is following the wrong set of tracks: yours"
  no-but:
    - "{he} {has} seen a likely spot for tomorrow"
    - "{he} {has} a little put by"
  no-and:
    - something has stripped the whole area bare
    - "{his} gear for it is lost or broken"

writes:
  who: person, FOLK
  do: write END, write DOCUMENT/it ..., write down ..., take notes, jot ..., sketch ..., paint ..., draw
    MAP/picture/portrait, copy DOCUMENT/MAP/it ..., photograph ..., film ..., record it/SOMEONE, take photo/picture ...
  yes-and:
    - it catches a detail that everyone else missed
    - "{he} {makes} a second copy, and {keeps} it safe"
    - a copy is meant for <npc>
  yes-but:
    - one important part is left out
    - "{he} will not let anyone see it"
  no-but:
    - "{he} {has} it all by heart"
    - there is a spoiled first attempt lying about
  no-and:
    - "{he} {wants} no record of it made by anyone"
    - "{he} {has} already forgotten the details"

reads:
  who: person, FOLK
  do: read END, read DOCUMENT END, study DOCUMENT/MAP/it, research ..., pore over ..., leaf/flip through ...
  did: read it END
  yes-and:
    - "{he} {goes} back over one passage, and {marks} it"
    - "{he} {is} too absorbed to notice anything else"
    - "{he} {comes} on a line that bears on “<thread>”"
  yes-but:
    - "{he} {skims}, and {misses} the part that matters"
    - "{he} {is} interrupted before the end"
  no-but:
    - "{he} {puts} it by for later"
    - "{he} {gets} someone else to give the gist"
  no-and:
    - text: it is left lying where anyone could pick it up
      later: someone who read it where it was left lying quotes a line to you, and wants paying to forget the rest
    - it has gone astray among a heap of other things

trains:
  who: person, FOLK
  do: practise ..., practice ..., rehearse ..., drill END, exercise END, work out END, train END, train with/for/at ...
  yes-and:
    - "{he} {has} become much better than anyone knows"
    - "{he} {does} it at the same place and hour every day"
  yes-but:
    - "{he} {keeps} making the same mistake"
    - "{he} {has} overdone it, and {is} nursing a strain"
  no-but:
    - "{he} {has} enough talent to get by for now"
    - "{he} would practise with the right partner"
  no-and:
    - "{he} {is} badly out of practice, and it shows"
    - "{he} {has} been spending the time on something secret"

sings-or-plays:
  who: person, FOLK, SPIRIT
  do: TO-PERFORM END, TO-PERFORM for/at/in/to/song/with ..., play ...
    instrument/guitar/piano/lute/fiddle/harp/flute/song/gig, hum END, whistle END
  yes-and:
    - everyone within earshot stops to attend
    - "{he} {is} good enough to be asked for more"
  yes-but:
    - text: "{he} {breaks} off halfway, and will not say why"
      later: a stranger sings you the missing half of that broken-off piece, then demands to know where the performer is
    - text: the choice of piece offends someone present
      later: the person offended by that piece believes that you requested it, and demands an apology on your knees
  no-but:
    - "{he} might perform for a smaller audience"
    - "{he} {knows} someone who would be glad to perform"
  no-and:
    - "{he} {has} not performed since a night that went badly wrong"
    - "{he} {walks} out when pressed"

dances:
  who: person, FOLK, SPIRIT
  do: dance ..., waltz ..., celebrate ...
  yes-and:
    - "{he} {draws} everyone nearby into it"
    - it gives a chance for a few words that nobody overhears
  yes-but:
    - "{his} eyes keep straying to someone else"
    - "{he} {slips} away after a few minutes"
  no-but:
    - "{he} {stays} at the edge, keeping time"
    - "{he} might join in later, when fewer are watching"
  no-and:
    - "{he} {leaves} early, and people remark on it"
    - "{his} mood puts a damper on everyone else"

gambles:
  who: actor
  do: gamble ..., bet ..., wager ..., play cards/dice/poker/chess/game ..., place bet ..., raise the stakes
  yes-and:
    - the stakes climb far higher than planned
    - something more interesting than money is put up
  yes-but:
    - text: "{he} {is} staking what belongs to someone else"
      later: the owner of what {he} staked wants it back, and holds you answerable for having stood by
    - "{he} will stop at the first loss"
    - text: "{he} {is} already deep in debt to <npc>"
      later: <npc> sends collectors about the gambling debt, and they have decided that you can pay it
  no-but:
    - "{he} {follows} the play closely, and {knows} the odds"
    - the right stake would tempt {him}
  no-and:
    - "{he} {owes} too much for anyone to take {his} bets"
    - text: "{he} {says} aloud that the whole thing is fixed"
      later: the people who run the game blame you for the cry that it was fixed, and have sent someone to make an example

prays:
  who: person, FOLK
  do: TO-PRAY ...
  yes-and:
    - "{he} {keeps} fixed hours for it, and {is} off guard then"
    - "{he} would give up anything that the faith demanded"
  yes-but:
    - it is more from fear than from faith
    - text: the words are not quite the usual ones
      later: a stranger murmurs those unusual words of prayer to you, and waits for the response with a hand on a knife
  no-but:
    - "{he} {takes} care not to offend believers"
    - "{he} still {carries} a token of an old faith"
  no-and:
    - "{he} {mocks} anyone who believes"
    - text: "{his} devotion goes to a rival power"
      later: followers of that rival power close round you, and invite you to make an offering or be one

pretends:
  who: being
  do: pretend ..., feign ..., fake ..., play dead/possum/dumb, put on act, sham ..., only pretend ...
  yes-and:
    - "{he} {is} using the act to get everyone off guard"
    - the act has fooled everyone else completely
  yes-but:
    - the act slips whenever {he} {thinks} that nobody is looking
    - text: it is done out of fear, not malice
      later: whoever frightened {him} into that pretence has learned that you saw through it, and is now having you followed
  no-but:
    - "{he} {is} making the most of it all the same"
    - "{he} {is} not above using it to win sympathy"
  no-and:
    - "{he} {has} been playing it down, if anything"
    - a close look puts it beyond any doubt

been-here:
  who: actor, anyone
  is: here/there before, to ... before
  do: visit ... before, come here before
  yes-and:
    - it was more than once, and {he} {knows} the way about
    - something was left behind that time, and may still be there
  yes-but:
    - much has changed since then
    - text: it ended badly, and someone there remembers
      later: the person who remembers that last visit has heard of the return, and set someone on your trail to collect what was lost
  no-but:
    - "{he} {has} heard enough to know what to expect"
    - the place is much like one that {he} {knows}
  no-and:
    - "{he} {has} no idea of the dangers there"
    - the little that {he} {has} heard of it is wrong

# What animals do

bites:
  who: being
  do: bite SOMEONE ..., bite BODY-PART, nip ..., sting SOMEONE, snap at ..., peck ..., scratch SOMEONE, sink ...
    teeth/fangs ...
  yes-and:
    - "{he} {hangs} on, and will have to be prised off"
    - the wound is dirty, and will fester unless it is cleaned
  yes-but:
    - text: it barely breaks the skin
      later: that slight bite has turned angry and red, and needs treating before a fever sets in
    - it is from fright, and {he} {lets} go at once
  no-but:
    - "{he} {snaps} at the air as a warning"
    - "{he} {bares} {his} teeth, and may not hold back next time"
  no-and:
    - "{he} {shrinks} back, more frightened than fierce"
    - "{he} {quietens} enough to be handled"

animal-calls:
  who: creature
  do: TO-CALL-LOUD END, TO-CALL-LOUD at/when/in/that/back/during/if/as ..., make sound/noise, cry out, scream END,
    shriek ..., screech ...
  yes-and:
    - an answer comes from not far away
    - "{he} {keeps} it up until someone comes to look"
  yes-but:
    - "{he} {calls} only once, and nobody seems to heed it"
    - the noise is aimed at something in another direction
  no-but:
    - "{he} {is} wide awake, and staring at one spot"
    - any sudden move would set {him} off
  no-and:
    - "{he} {seems} quite at ease with whoever is near"
    - every other creature nearby is silent too

growls:
  who: creature
  do: TO-BRISTLE ...
  yes-and:
    - "{he} {is} gathering to spring"
    - "{he} {advances} a step at a time, head low"
  yes-but:
    - "{he} {is} backing away all the while"
    - text: it is aimed at something behind {them}
      later: the thing that the creature was really growling at has kept pace with you, and now shows itself
  no-but:
    - "{he} {watches} every move without blinking"
    - "{he} will not be touched"
  no-and:
    - "{he} {comes} closer, curious and friendly"
    - "{he} {lies} down and {pays} no more attention"

spooks:
  who: ANIMAL, MOUNT
  do: stampede ..., spook ..., panic ..., bolt ..., rear ..., buck ..., shy ..., startle ..., throw SOMEONE END, balk
    ..., baulk ...
  yes-and:
    - anything in {his} path is trampled or scattered
    - it will take hours to round {him} up and settle {him}
  yes-but:
    - a steady hand could still bring {him} round
    - "{he} {quietens} again a short way off"
  no-but:
    - "{he} {is} trembling, and one more fright will do it"
    - "{he} will not go a step farther that way"
  no-and:
    - "{he} {stands} so quietly that it steadies everyone"
    - "{he} can be led straight past the danger"

animal-obeys:
  who: ANIMAL, MOUNT
  do: obey ..., come when ..., heel END, behave ..., let SOMEONE pet/stroke/ride/touch/approach/near/feed ...,
    calm/settle down, wag ..., purr ..., nuzzle ..., lick ..., eat from ... hand
  yes-and:
    - "{he} {has} plainly been well trained by someone"
    - "{he} will stay close from now on"
  yes-but:
    - it lasts only as long as there is food in it
    - "{he} will not put up with anyone else"
  no-but:
    - text: "{he} {stays} near, and food might win {him} over"
      later: the animal has trailed you at a distance, and now creeps up to nose at your food
    - something nearby is upsetting {him}, and could be removed
  no-and:
    - "{he} {lashes} out at the nearest hand"
    - text: "{he} {makes} off, and will be hard to catch"
      later: an angry smallholder has the runaway animal cornered, and will kill it unless you pay for the damage

sniffs:
  who: creature
  do: sniff ..., snuffle ..., nose at/around ..., paw at ...
  yes-and:
    - "{he} {homes} in on one spot, and will not leave it"
    - "{he} {picks} up a trail, and {starts} along it"
  yes-but:
    - a stronger smell soon draws {him} off
    - text: whatever {he} {finds} makes {him} back away
      later: you catch the scent that made {him} back away, and it is coming from something that you carry
  no-but:
    - "{his} ears are pricked towards something else"
    - "{he} will catch the scent if the air shifts"
  no-and:
    - "{he} {wanders} off the other way"
    - a reek nearby has left {his} nose useless

breeds:
  who: creature
  do: nest ..., breed ..., lay END, lay egg ..., spawn ..., give birth ..., multiply ..., mate ..., roost ..., reproduce
    ...
  has: young END, cub, offspring, brood, hatchling, litter
  yes-and:
    - there are far more young than anyone had counted on
    - "{he} will attack anything that comes near the nest"
  yes-but:
    - the nest is very hard to get at
    - text: something has been raiding the nest
      later: whatever raids the nest is hungry again, and has found your supplies
  no-but:
    - "{he} {is} gathering stuff for a nest"
    - the breeding season is only weeks away
  no-and:
    - "{he} {has} nothing to keep {him} in this place"
    - text: "{he} {is} too ill fed to breed, and growing thinner"
      later: other starving creatures share that range, and one has caught the smell of your food and will not be scared off

grazes:
  who: ANIMAL, MOUNT
  do: graze ..., browse ..., forage ..., bask ...
  yes-and:
    - "{he} {is} too intent on it to notice a careful approach"
    - "{he} {is} so calm that no hunter can be near"
  yes-but:
    - "{he} {looks} up every few seconds"
    - "{he} {is} drifting steadily farther off"
  no-but:
    - "{he} {stays} near the spot, uneasy"
    - there is a better patch a short way on
  no-and:
    - something has fouled the ground here
    - "{he} {has} scented danger, and {is} about to run"

flinches:
  who: being
  do: flinch ..., wince ..., cringe ..., blink END, shudder ..., shiver ..., blanch ..., go/turn pale
  yes-and:
    - "{he} {takes} a full step back as well"
    - everyone present sees it, and will remember
  yes-but:
    - it is so slight that only a close watcher would see
    - "{he} {covers} it at once with a show of temper"
  no-but:
    - "{his} breathing quickens all the same"
    - it is costing {him} a great effort to keep still
  no-and:
    - "{he} {leans} in closer instead"
    - "{he} {has} plainly been braced for this"

waves:
  who: person, FOLK
  do: wave END, wave back ..., wave at/to ..., salute ...
  yes-and:
    - "{he} {beckons} for {them} to come over"
    - "{he} {points} urgently at something behind {them}"
  yes-but:
    - "{he} {stops} short, as if afraid of being seen"
    - "{he} {has} mistaken {them} for someone else"
  no-but:
    - "{he} {goes} on watching with open curiosity"
    - "{he} {gives} the smallest of nods"
  no-and:
    - "{he} {ducks} out of sight at once"
    - text: "{he} {points} {them} out to someone else"
      later: the one to whom {he} pointed {them} out has picked up your trail, and is steadily closing the gap

limps:
  who: being
  do: limp END, limp TIME, limp next/this TIME, hobble ..., walk with ... limp/stick/cane, bleed END
  yes-and:
    - the injury is fresh, and getting worse
    - "{he} cannot go far without a rest"
  yes-but:
    - text: "{he} {has} a harmless explanation ready"
      later: someone hunting a culprit with a hurt leg asks whether you have seen anyone limp, and will hold you to the answer
    - it hardly slows {him} when it matters
  no-but:
    - "{he} {moves} stiffly, as if sore all over"
    - "{he} {is} guarding some other hurt"
  no-and:
    - "{he} {moves} as easily as ever"
    - "{he} could keep up a hard pace all day"

stalls:
  who: person, FOLK
  do: stall END, stall for ..., stall SOMEONE, play for time, buy time, drag ... feet, procrastinate ...
  yes-and:
    - help is on its way to {him}, and nearly here
    - something is being moved out of reach meanwhile
  yes-but:
    - text: "{he} {is} fast running out of excuses"
      later: you learn what all those excuses were buying time for, as the people {he} expected close in on you
    - "{he} {is} only afraid to decide alone"
  no-but:
    - "{he} {is} slow by nature, and will not be hurried"
    - "{he} would welcome any interruption"
  no-and:
    - "{he} {wants} it settled this very minute"
    - "{he} {has} a deadline of {his} own to meet"

# Other doings

stands-guard:
  who: being
  do: guard ..., watch over ..., stand over OBJECT/BODY, defend/protect OBJECT, man DOOR/BARRIER
  yes-and:
    - "{he} never {strays} more than a few steps from the spot"
    - "{he} will fight to the death rather than give way"
  yes-but:
    - "{he} {has} been at it too long, and {is} nodding"
    - there is one side that {he} cannot see
  no-but:
    - "{he} {is} near enough to hear any meddling"
    - text: "{he} {comes} by now and then to check"
      later: a guard sent to make {his} check comes round early, and demands to know what you are doing
  no-and:
    - "{he} would not care if the place were stripped bare"
    - "{he} {is} about to move off altogether"

takes-along:
  who: being
  do: take SOMEONE with/along ..., take PERSON/him/her/ME END, take SOMEONE too
  yes-and:
    - "{he} {takes} supplies enough for a long absence"
    - "{he} {leaves} no hint of where they are bound"
  yes-but:
    - the company slows {him} badly
    - text: something is dropped on the way that a friend would know
      later: a friend holding the thing that was dropped on the way demands your help in following the trail before it fades
  no-but:
    - "{he} {means} to come back for {them}"
    - "{he} {leaves} someone to keep an eye on {them}"
  no-and:
    - "{he} {travels} all the faster for it"
    - "{they} {is} left with nothing to live on"

runs-to:
  who: being
  do: run/go/rush/hurry to SOMEONE END, run/go for help, go get help, fetch help/GUARD/LAW, get to SOMEONE
  yes-and:
    - "{he} {is} there within minutes"
    - "{he} {draws} the attention of everyone on the way"
  yes-but:
    - "{he} could still be headed off"
    - "{he} {is} too breathless to make much sense at first"
  no-but:
    - "{he} {starts} that way, then {stops} short"
    - "{he} will try again at the first chance"
  no-and:
    - "{he} {goes} the other way instead"
    - "{he} {has} more to fear there than here"

repositions:
  who: being, VEHICLE
  do: relocate ..., reposition ..., change/shift/switch position, take up position ..., move to ... position/spot/cover,
    take/seize the high ground, get into position
  yes-and:
    - the new spot commands the whole area
    - nobody sees where {he} {ends} up
  yes-but:
    - "{he} {is} out in the open for a few seconds on the way"
    - the new spot has no second way out
  no-but:
    - "{he} {has} a fallback picked out"
    - "{he} {is} well protected where {he} {is}"
  no-and:
    - "{he} cannot move without being exposed"
    - one side of {his} position is wide open

turns-upon:
  who: creature, GROUP, LOCAL, WORKER, PRISONER
  do: turn on/against SOMEONE ..., turn on ... master/handler/owner/creator/summoner/rider
  yes-and:
    - "{he} {has} been waiting a long time for the chance"
    - nobody can call {him} off now
  yes-but:
    - "{he} {is} no friendlier to anyone else"
    - a show of authority might still check {him}
  no-but:
    - "{he} {is} growing sullen, and {needs} careful handling"
    - one more cruelty would turn {him}
  no-and:
    - "{he} {moves} in to shield {them}"
    - "{he} {rounds} on whoever tried to cause it"

leads-astray:
  who: being
  do: lead/lure/draw SOMEONE into TRAP/ambush/DANGER, lead SOMEONE astray, lure SOMEONE away/off ..., lead SOMEONE in
    circles
  yes-and:
    - the way back is closed before anyone suspects
    - it has been planned since the very first meeting
  yes-but:
    - "{he} {hangs} back at the last moment, which is a warning"
    - "{he} {is} being forced to do it"
  no-but:
    - "{he} {is} less sure of the way than {he} {seems}"
    - text: someone else knows the route that {he} {is} taking
      later: the other person who knew the route has sold it, and the buyers are waiting ahead
  no-and:
    - "{he} {steers} everyone clear of a real danger"
    - "{he} {goes} first wherever the way looks doubtful"

seeps-through:
  who: SPIRIT, MONSTER, UNDEAD, ANIMAL
  do: pass/phase/walk/seep/ooze/squeeze/slither/flow through/under ..., come under ..., come/get through BARRIER
  yes-and:
    - no barrier here can keep {him} out
    - "{he} {makes} no sound in doing it"
  yes-but:
    - it is slow, and {he} {is} helpless halfway
    - text: it leaves a trace that shows where {he} went
      later: the same trace that {he} left in passing through is spreading over your own gear, and eating into it as you watch
  no-but:
    - "{he} {is} feeling along for another way"
    - "{he} {waits} just on the other side"
  no-and:
    - "{he} {recoils} from it as if hurt"
    - "{he} soon {gives} up and {goes} elsewhere"

sits-down:
  who: person, FOLK
  do: sit END, sit down ..., sit at/by/with/next/beside/near/in/on ..., take seat, lie down ...
  opposite:
    do: stay/remain standing
  yes-and:
    - "{he} {settles} in, and will be hard to shift"
    - "{he} {puts} {his} things down within anyone's reach"
  yes-but:
    - "{he} {stays} tense, ready to spring up"
    - "{he} {picks} the spot nearest the way out"
  no-but:
    - "{he} {hovers} close by, undecided"
    - "{he} {leans} on something, plainly tired"
  no-and:
    - "{he} {keeps} edging towards the way out"
    - "{he} {picks} a spot as far off as possible"

lights-up:
  who: person, FOLK
  do: light LIGHT ..., turn/switch on LIGHT, turn/switch LIGHT on, shine LIGHT ..., strike match, light
    cigarette/cigar/pipe
  yes-and:
    - the light shows every corner, and everyone in it
    - the light catches something that nobody had noticed
  yes-but:
    - it gutters, and will not last
    - it spoils {his} eyes for anything farther off
  no-but:
    - "{he} {has} a light ready to hand"
    - "{he} {seems} to see well enough without"
  no-and:
    - "{he} {has} nothing left to make a light with"
    - "{he} {wants} every other light put out too"

plays-about:
  who: CHILD, ANIMAL
  do: play END, play in/with/on/near/around ..., frolic ..., romp ...
  yes-and:
    - the game has strayed somewhere that it should not
    - the plaything turns out to be something of value
  yes-but:
    - text: someone protective is watching from close by
      later: the protective watcher did not like your interest, and has followed you all this way to see where you sleep
    - the game is turning rough
  no-but:
    - "{he} {is} watching for a chance to slip off and play"
    - something new to play with would coax {him} out
  no-and:
    - something has frightened {him} into hiding
    - text: "{he} {is} too listless, and may be sickening"
      later: the listlessness was a sickness after all, and now you have the first signs of it

changes-clothes:
  who: person, FOLK
  do: change CLOTHES ..., get changed/dressed, change out of ..., dress up ..., suit/gear up
  yes-and:
    - "{he} would be hard to recognise now"
    - the old things are left where they could be searched
  yes-but:
    - text: "{he} {keeps} the same shoes"
      later: you glimpse those same shoes under quite different clothes, just as their wearer lunges for your bag
    - it takes long enough to make {him} late
  no-but:
    - "{he} {throws} something on over the top"
    - "{he} {has} a change packed and ready"
  no-and:
    - "{he} will be easy to pick out anywhere"
    - the stains on {him} show where {he} {has} been

leaves-thing:
  who: person, FOLK
  do: leave OBJECT/it END, leave OBJECT/it behind/on/in/at/with/there/lying/unattended ...
  yes-and:
    - "{he} will not be back for {it} for hours"
    - something else of use is lying beside {it}
  yes-but:
    - "{he} {means} to be back for {it} within minutes"
    - text: someone else has noticed {it} too
      later: the other person who noticed {it} has named you as a thief, and the owner is now on your trail
  no-but:
    - "{he} {is} careless with {it}, and a light hand might do the rest"
    - "{he} will have to put {it} down sooner or later"
  no-and:
    - "{he} {checks} on {it} every few minutes"
    - "{he} {takes} everything else of use along with {it}"

gets-back-up:
  who: creature
  do: get up END, get back up ..., get up again, stand back up, rise again
  yes-and:
    - "{he} {is} upright in an instant, and coming on"
    - the damage does not seem to trouble {him}
  yes-but:
    - "{he} {is} dragging one limb"
    - one more blow would put {him} down for good
  no-but:
    - "{he} can still lash out at anything within reach"
    - "{he} {is} crawling, slowly"
  no-and:
    - "{he} {has} stopped moving altogether"
    - it is safe to go right up and look {him} over
