# The commonest built-in topics, in this genre's colours. A detail must suit every subject that its topic takes,
# on a ship, a station or the ground. The weight lets a few of these stand against many built-in ones.

locked:
  extend: true
  yes-and:
    - text: the lock wants a living palm, and one from the crew list
      weight: 3
    - text: the bolts are the kind that hold against vacuum
      weight: 3
  yes-but:
    - text: cutting the power for ten seconds would reset the lock
      weight: 3
    - text: the lock is built to let go in a fire, and believes whatever its sensor tells it
      weight: 3
    - text: the maker's service code has never been changed
      weight: 3
  no-but:
    - text: every opening is logged, with a picture
      weight: 3
      later: the picture that the lock took of you is on every security slate, and a guard is looking from one to you
    - text: the motor is dead, so {he} must be cranked open by hand
      weight: 3
  no-and:
    - text: the lock has been cut out with a torch, and the edge is still warm
      weight: 3
    - text: a master pass has been left in the reader
      weight: 3

anyone-there:
  extend: true
  yes-and:
    - text: they have been watching on a monitor, and greet you by your ship's name
      weight: 3
    - text: they are suited and sealed, as if they knew something about the air
      weight: 3
  yes-but:
    - text: they are asleep, at the wrong end of a double shift
      weight: 3
    - text: they speak only a dock slang from the far end of the lanes
      weight: 3
  no-but:
    - text: a camera turns to follow you
      weight: 3
      later: whoever is behind that camera speaks at last, and tells you to take the next left if you want to live
    - text: a bulb of tea has been left there, still warm
      weight: 3
  no-and:
    - text: the lights come on for you one by one, stiff from long disuse
      weight: 3
    - text: the air log shows that nobody has breathed there for months
      weight: 3

notices:
  extend: true
  yes-and:
    - text: "{he} {says} two words into a comm, and doors start closing"
      weight: 3
    - text: "{he} {has} it on camera, with the time in the corner"
      weight: 3
  yes-but:
    - text: "{he} {is} nine hours into a watch, and {hates} filling in reports"
      weight: 3
    - text: "{he} {puts} it down to a faulty sensor, for now"
      weight: 3
  no-but:
    - text: "{he} {has} a heat scanner, and {is} just switching it on"
      weight: 3
    - text: a sensor has logged it, for anyone who thinks to look
      weight: 3
      later: someone has gone through the sensor log, and sends you one frame of it with a price
  no-and:
    - text: the fans are so loud here that {he} would miss a good deal more
      weight: 3
    - text: a pressure alarm is being tested, and has all {his} attention
      weight: 3

lying:
  extend: true
  yes-and:
    - text: the port records have been altered to agree with {him}
      weight: 3
    - text: the story is word for word the company's
      weight: 3
  yes-but:
    - text: the door logs would show it up in a minute
      weight: 3
    - text: "{his} contract forbids {him} to tell the truth, and {he} {hopes} that you will guess"
      weight: 3
  no-but:
    - text: "{his} news came by slow freighter, and is five months old"
      weight: 3
    - text: "{he} {has} it from a ship's mind, which may have had its reasons"
      weight: 3
  no-and:
    - text: saying it aloud has just cost {him} a company pension
      weight: 3
    - text: "{he} {has} the raw sensor log, and will give you a copy"
      weight: 3

knows:
  extend: true
  yes-and:
    - text: "{he} {has} it on a data chip, with dates and hull numbers"
      weight: 3
  yes-but:
    - text: "{his} knowledge is three jumps out of date"
      weight: 3
    - text: "{he} signed a company silence bond, and it is enforced"
      weight: 3
      later: a company lawyer calls to ask what {he} told you, and mentions who holds your debts
  no-but:
    - text: "{he} {remembers} which ship was in port at the time"
      weight: 3
    - text: the traffic controllers would, and they drink in the same bar every night
      weight: 3
  no-and:
    - text: "{he} {asks} the port database about it, which alerts whoever is watching for that query"
      weight: 3
    - text: "{he} {has} swallowed the company bulletin whole, and {repeats} it"
      weight: 3

helps:
  extend: true
  yes-and:
    - text: "{he} {throws} in a dock pass that opens more than it should"
      weight: 3
    - text: "{he} will take nothing for it, since someone once stopped for {his} mayday"
      weight: 3
  yes-but:
    - text: "{he} {charges} for the air and power used, to the litre"
      weight: 3
    - text: "{he} {wants} a berth on the next ship out, with no name on the list"
      weight: 3
      later: "{he} {calls} to claim that berth now, and there is shouting in the background"
  no-but:
    - text: "{he} will switch off a camera and go for a long lunch"
      weight: 3
    - text: "{he} {gives} you the call sign of a tug skipper who might"
      weight: 3
  no-and:
    - text: "{he} {passes} your name round the docks as bad luck"
      weight: 3
    - text: "{he} {reports} the request to port security, for the small reward"
      later: two port constables stop you, with your request for help typed out, and ask you to explain it
      weight: 3

hostile:
  extend: true
  yes-and:
    - text: "{he} {knows} this place in the dark, and where the lights are switched off"
      weight: 3
    - text: "{he} {does} not seem to care what gets holed, or who is breathing behind it"
      weight: 3
  yes-but:
    - text: "{he} {is} afraid of holing something, and will hold back"
      weight: 3
    - text: "{he} {is} short of air or food, and an offer of either would change things"
      weight: 3
  no-but:
    - text: the last crew to come this way treated {him} badly, and you dress like them
      weight: 3
  no-and:
    - text: "{he} {has} been alone out here so long that any company is welcome"
      weight: 3

friendly:
  extend: true
  yes-and:
    - text: "{he} once shipped with someone you know, and {has} the stories to prove it"
      weight: 3
  yes-but:
    - text: "{he} {has} had nobody to talk to for seven months, and it all comes out now"
      weight: 3
  no-but:
    - text: news from the inner worlds would thaw {him} a little
      weight: 3
  no-and:
    - text: a ship like yours once left {him} waiting on a rock for a year
      weight: 3

armed:
  extend: true
  yes-and:
    - text: what {he} {carries} would go through a hull, and is banned in every port
      weight: 3
  yes-but:
    - text: "{his} weapon shows one bar of charge"
      weight: 3
    - text: "{he} {has} only soft shipboard rounds, which a pressure suit would stop"
      weight: 3
  no-but:
    - text: "{he} {is} within reach of a cutting torch"
      weight: 3
  no-and:
    - text: "{his} weapon is in a customs locker, and the ticket is sticking out of a pocket"
      weight: 3

guarded:
  extend: true
  yes-and:
    - text: the guards wear sealed suits, and can let the air out whenever they like
      weight: 3
    - text: a sentry gun backs up the guards, and does not take breaks
      weight: 3
  yes-but:
    - text: the guards are contractors, and their pay is two months behind
      weight: 3
    - text: the one sentry drone goes off to recharge every ninety minutes
      weight: 3
  no-but:
    - text: a sensor counts the warm bodies that come and go
      weight: 3
      later: the body count has come out one too high, and a drone has been sent to find the difference, which is you
  no-and:
    - text: the security contract ran out last week, and the passes are still on their hook
      weight: 3

followed:
  extend: true
  yes-and:
    - text: there is a tracer somewhere in {his} kit, so the follower need never hurry
      weight: 3
  yes-but:
    - text: the follower is a cheap rented drone, with an hour of battery
      weight: 3
  no-but:
    - text: someone has paid the port for a note of every lock that {he} {passes} through
      weight: 3
      later: the person who has been buying port records is waiting ahead of you, with two cups of tea and a proposal
  no-and:
    - text: a fault has wiped the day's traffic records, so there is no trail to pick up
      weight: 3

finds-it:
  extend: true
  yes-and:
    - text: a freight tag shows every port that {it} passed through
      weight: 3
  yes-but:
    - text: the company's stock tag on {it} starts to chirp on being moved
      weight: 3
      later: a stock-control drone has homed in on that chirping tag, and asks you for a requisition number
  no-but:
    - text: a loading docket says which ship took {it}, and when
      weight: 3
  no-and:
    - text: the search trips a motion sensor, and lights come on one after another
      later: a watchman who saw those lights come on has caught up, and wants your pockets turned out
      weight: 3

working:
  extend: true
  yes-and:
    - text: someone has taken out the maker's limiter
      weight: 3
    - text: "{he} {has} been kept up by an engineer who labelled everything"
      weight: 3
  yes-but:
    - text: "{he} {draws} so much power that something else must be switched off"
      weight: 3
    - text: the maker's licence has lapsed, and {he} will run for one hour as a courtesy
      weight: 3
      later: the courtesy hour is up, and the maker's agent calls to offer you a five-year contract or silence
  no-but:
    - text: a suit battery would give {him} five minutes
      weight: 3
  no-and:
    - text: something has been nesting in the wiring, and has eaten well
      weight: 3
    - text: the boards have been stripped for their gold
      weight: 3

dangerous-place:
  extend: true
  yes-and:
    - text: the rescue service lists {him} among the places where it does not go
      weight: 3
  yes-but:
    - text: an earlier crew has marked the safe way in orange suit paint
      weight: 3
  no-but:
    - text: the seals and alarms were last tested before you were born
      weight: 3
  no-and:
    - text: spacers leave air and rations there for whoever comes next
      weight: 3

safe-to-do:
  extend: true
  yes-and:
    - text: the insurers have a clause about exactly this
      weight: 3
  yes-but:
    - text: a second person, on a line and watching the gauges, would halve the risk
      weight: 3
  no-but:
    - text: it will use more air and power than you had allowed
      weight: 3
  no-and:
    - text: the ship's manual has a checklist for it, and the checklist is right
      weight: 3

trustworthy:
  extend: true
  yes-and:
    - text: "{he} once gave up a lifeboat seat, and never {mentions} it"
      weight: 3
  yes-but:
    - text: the company holds {his} air debt, and could call it in any day
      weight: 3
  no-but:
    - text: "{he} would never cheat anyone over air or water"
      weight: 3
  no-and:
    - text: "{he} {has} signed on to three ships, and each was robbed within the year"
      weight: 3

can-trust:
  extend: true
  yes-and:
    - text: "{they} {checks} your seals without being asked"
      weight: 3
  yes-but:
    - text: "{their} contract can be sold, and {their} loyalty goes with it"
      weight: 3
      later: a notice tells you that {their} contract has changed hands, and the buyer would like a word with you
  no-but:
    - text: "{they} {needs} you as far as the next port, and will behave until then"
      weight: 3
  no-and:
    - text: "{they} {has} already asked a broker what your ship would fetch"
      later: a buyer calls to arrange collection of your ship, and has a receipt for the deposit
      weight: 3

survivors-there:
  extend: true
  yes-and:
    - text: they have kept a log, a rota and a tomato plant going
      weight: 3
  yes-but:
    - text: they are behind a door with vacuum on this side, and have no suits
      weight: 3
    - text: they will not say how the air was made to last
      weight: 3
      later: one of the survivors gets you alone, and begs not to be left with the others
  no-but:
    - text: one lifeboat is gone, and its heading is on record
      weight: 3
  no-and:
    - text: they had air for weeks, so it was something else
      weight: 3

useful-there:
  extend: true
  yes-and:
    - text: there is a full case of hull patches, which are as good as money anywhere
      weight: 3
    - text: there is a cutting torch, with both bottles full
      weight: 3
  yes-but:
    - text: the best of it is bolted to something that is holding the air in
      weight: 3
  no-but:
    - text: the copper in the wiring would pay for a day's berth
      weight: 3
  no-and:
    - text: a salvage crew has been through, and took even the door seals
      weight: 3

exit-there:
  extend: true
  yes-and:
    - text: it is a service crawlway, with no cameras and a map at every junction
      weight: 3
  yes-but:
    - text: it leads through forty metres of vacuum
      weight: 3
    - text: it is the waste chute, which is flushed on the hour
      weight: 3
  no-but:
    - text: one wall is only a partition, and a torch would be through it in minutes
      weight: 3
  no-and:
    - text: the pressure doors are coming down, one after another
      weight: 3

way-in:
  extend: true
  yes-and:
    - text: the fitters left a service hatch, and it is wired to nothing
      weight: 3
  yes-but:
    - text: it is a coolant duct, and is empty for six minutes in every thirty
      weight: 3
  no-but:
    - text: supply crates go in unopened, and some are large
      weight: 3
  no-and:
    - text: the scorch marks round the last person's attempt are still there
      weight: 3

hacks:
  extend: true
  yes-and:
    - text: some smuggler has left a back door, which will serve again
      weight: 3
    - text: the last technician never logged out, and had the run of everything
      weight: 3
  yes-but:
    - text: the system is so old that everything comes out one line at a time
      weight: 3
    - text: a mind in the system watches it happen, and says nothing yet
      weight: 3
      later: the mind that watched you break in speaks up, and would like one small file deleted in return for its silence
  no-but:
    - text: the maintenance menu is open, which means lights, fans and doors
      weight: 3
  no-and:
    - text: something comes back down the cable, and your slate begins sending
      weight: 3
      later: your slate has finished sending, and a stranger calls to read you your own private messages

mends:
  extend: true
  yes-and:
    - text: the same fault turns out to have been wasting a tenth of the power
      weight: 3
    - text: the fix is better than the maker's, and a yard would pay to see it
      weight: 3
  yes-but:
    - text: it takes the last of the sealant
      later: something close by starts to hiss, and the sealant is all gone
      weight: 3
    - text: the part has to come out of the galley, so meals are cold from now on
      weight: 3
  no-but:
    - text: the fault is traced to one part, which any breaker's yard would have
      weight: 3
  no-and:
    - text: a spark jumps to the one board that has no spare
      weight: 3

persuades:
  extend: true
  yes-and:
    - text: "{they} {adds} a fuel voucher, for luck"
      weight: 3
    - text: "{they} {puts} it on record with a thumbprint, so that it will hold in any port"
      weight: 3
  yes-but:
    - text: "{they} {wants} a crew share in whatever comes of it"
      weight: 3
      later: "{they} {calls} to ask about that crew share, and has already borrowed against it"
  no-but:
    - text: "{they} would listen to anyone with a master's ticket"
      weight: 3
  no-and:
    - text: "{they} {quotes} the regulation, and {starts} on the form for reporting it"
      weight: 3
    - text: "{they} {has} recorded the whole pitch, and {knows} who would pay to hear it"
      later: the buyer of that recording plays you your own pitch, and asks to be cut in
      weight: 3

bribes:
  extend: true
  yes-and:
    - text: the price includes ten minutes of trouble with the cameras
      weight: 3
  yes-but:
    - text: company scrip will not do, and it has to be fuel, filters or fresh fruit
      weight: 3
  no-but:
    - text: money is no use out here, but passage to somewhere with a sky might be
      weight: 3
  no-and:
    - text: the offer is caught by a lapel camera, and goes straight to head office
      weight: 3
      later: head office has seen the recording of your bribe, and an auditor offers to lose it in return for some spying

sneaks-past:
  extend: true
  yes-and:
    - text: "{he} {finds} a cable run that goes everywhere, and has no cameras"
      weight: 3
  yes-but:
    - text: a door sensor counts {him} through, and will expect to count {him} back
      later: the door that was counting has raised the alarm, and a search drone is asking everyone to stand still
      weight: 3
  no-but:
    - text: only a cleaning drone has noticed, and it merely follows {him} about
      weight: 3
  no-and:
    - text: a helpful voice asks {him}, over every speaker, whether {he} {is} lost
      weight: 3

work-there:
  extend: true
  yes-and:
    - text: the pay includes air, water and a full tank
      weight: 3
  yes-but:
    - text: the pay is in scrip that only one station accepts
      weight: 3
    - text: the contract has a page about what is to be done with your remains
      weight: 3
  no-but:
    - text: the yards will always take someone to scrape hulls, for bed and air
      weight: 3
  no-and:
    - text: the hiring hall is full of crews whose ships have been seized
      weight: 3

buyer-there:
  extend: true
  yes-and:
    - text: the last supply ship never came, and prices have tripled
      weight: 3
  yes-but:
    - text: they want delivery in open space, with transponders off
      weight: 3
      later: the buyer sends the meeting point, and it is where two ships went missing last month
  no-but:
    - text: a mining camp one jump out would take the lot
      weight: 3
  no-and:
    - text: a bulk carrier has just unloaded nine thousand tonnes of the same
      weight: 3

valuable:
  extend: true
  yes-and:
    - text: nobody has known how to make the like since the old yards closed
      weight: 3
  yes-but:
    - text: the only market is six jumps away
      weight: 3
  no-but:
    - text: a homesick spacer might give a week's air for {him}
      weight: 3
  no-and:
    - text: any port will charge a fee for disposing of {him}
      weight: 3

fuel:
  extend: true
  yes-and:
    - text: the gauge reads low, so there is a fifth more than anyone thought
      weight: 3
  yes-but:
    - text: it is dirty stuff, and the filters will need clearing every watch
      weight: 3
  no-but:
    - text: there is enough in the lifeboat to be worth the siphoning
      weight: 3
  no-and:
    - text: the drain valve has been wired open
      weight: 3

air-there:
  extend: true
  yes-and:
    - text: there is enough over to fill every bottle you have
      weight: 3
  yes-but:
    - text: it is metered, and the meter is running
      later: the air company presents its bill, and its collector has a hand on your valve
      weight: 3
  no-but:
    - text: an emergency locker holds three masks, of twenty minutes each
      weight: 3
  no-and:
    - text: the gauge has been stuck on the same figure for an hour
      weight: 3

power-there:
  extend: true
  yes-and:
    - text: somebody has been keeping the plant serviced, and signing for it
      weight: 3
  yes-but:
    - text: there is enough for heat or for doors, and a big switch to choose with
      weight: 3
  no-but:
    - text: the solar wings are whole, and need only turning to the light
      weight: 3
  no-and:
    - text: the main cable has been cut through, and the axe is still in it
      weight: 3

signal:
  extend: true
  yes-and:
    - text: a relay is passing overhead, and will carry a message to any port for nothing
      weight: 3
  yes-but:
    - text: the lag is eleven minutes each way
      weight: 3
    - text: everything goes through a company relay, which keeps a copy
      weight: 3
      later: a company clerk has read your message, and calls privately to say that you should run
  no-but:
    - text: a relay will clear the horizon in forty minutes
      weight: 3
  no-and:
    - text: every band is filled with the same flat tone, from a source close by
      weight: 3

wanted:
  extend: true
  yes-and:
    - text: the notice has gone out on the mail boat, to every port on the route
      weight: 3
  yes-but:
    - text: the warrant is good only in this system
      weight: 3
  no-but:
    - text: a finance house has been asking after {him}, which may be worse
      later: an agent of the finance house falls into step beside you, and opens a folder
      weight: 3
  no-and:
    - text: the registry has {him} down as lost with all hands
      weight: 3

hiding-something:
  extend: true
  yes-and:
    - text: "{he} {has} paid to have nine days cut from a ship's log"
      weight: 3
  yes-but:
    - text: it is only that {his} pilot's ticket is forged
      weight: 3
  no-but:
    - text: "{he} {does} not talk about {his} last ship, and nobody else from it can"
      weight: 3
  no-and:
    - text: "{he} {hands} over {his} slate, unlocked"
      weight: 3

recognises:
  extend: true
  yes-and:
    - text: "{he} {names} the ship, the port and the year"
      weight: 3
  yes-but:
    - text: "{he} {is} going by a bad picture in a port bulletin"
      weight: 3
  no-but:
    - text: "{he} {takes} a picture, to run against the registry later"
      weight: 3
      later: the registry has answered {his} query, and {he} {calls} you with a very different tone
  no-and:
    - text: after so many crews passing through, {he} {has} stopped looking at faces
      weight: 3

time-enough:
  extend: true
  yes-and:
    - text: the orbits line up kindly, and there is a whole watch to spare
      weight: 3
  yes-but:
    - text: it means a hard burn, and no fuel for second thoughts
      weight: 3
  no-but:
    - text: the same window comes round again in nine hours
      weight: 3
  no-and:
    - text: the schedule was in station time, which makes it worse by three hours
      weight: 3
