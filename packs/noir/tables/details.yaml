# These are drawn when no topic fits. A `world` entry cannot know what was asked, or whether Yes is good news,
# so it tells only of who knows the answer and what it is worth.

yes-and:
  extend: true
  entries:
    - {text: "there is a piece of paper that says so, with a date and a signature", when: world, weight: 3}
    - {text: "the police have not got that far yet", when: world, weight: 3}
    - {text: "that breaks a story which somebody has sworn to", when: world, weight: 3}
    - {text: "a night editor would trade his files for that", when: world, weight: 3}
    - {text: "somebody has been paying by the month to keep that quiet", when: world, weight: 3}
    - {text: "a bookmaker knew it yesterday, and could tell you how", when: world, weight: 3}
    - {text: "that gives you something to sell the next time you are taken downtown", when: world, weight: 3}
    - {text: "nobody who saw it will be able to describe you", when: action and not fight, weight: 3}
    - {text: "a cab driver who saw it decides that you ride free tonight", when: action and not fight, weight: 3}
    - {text: "it is over before anybody can think of ringing the police", when: action and not fight, weight: 3}
    - {text: "a wallet hits the ground, and it is not yours", when: combat, weight: 2}
    - {text: "you do it without losing your hat", when: combat, weight: 2}

yes-but:
  extend: true
  entries:
    - {text: "nobody will say so in front of a stenographer", when: world, weight: 3}
    - {text: "the police report will say otherwise", when: world, weight: 3,
       later: "a patrolman brings you a typed statement that agrees with the police report, and a pen"}
    - {text: "knowing it makes you a material witness", when: world, weight: 3,
       later: "a process server says your name in a friendly way, and has one hand inside his coat"}
    - {text: "it would take a good lawyer five minutes to make it look like nothing", when: world, weight: 3}
    - {text: "somebody at City Hall would prefer it not to get about", when: world, weight: 3}
    - {text: "a gossip columnist has half of it already", when: world, weight: 3}
    - {text: "it does not square with what you were told at the start", when: world, weight: 3}
    - {text: "it uses up your last favour at the precinct", when: action and not fight, weight: 3}
    - {text: "somebody gets a good look at you, and asks around for the name", when: action and not fight, weight: 3,
       later: "the one who got a good look at you has the name now, and says it, and mentions a figure"}
    - {text: "it costs twenty dollars that you cannot put down to expenses", when: action and not fight, weight: 3}
    - {text: "somewhere a window goes up, and a voice asks the operator for the police", when: combat, weight: 2}
    - {text: "you feel a knuckle go", when: combat, weight: 2, condition: sore hand}

no-but:
  extend: true
  entries:
    - {text: "the police think so, and that will keep them busy for a day", when: world, weight: 3}
    - {text: "for fifty dollars a witness could be found to say so", when: world, weight: 3}
    - {text: "another detective was asking the same thing last week", when: world, weight: 3,
       later: "the detective who was a week ahead of you turns up with an arm in plaster, and offers you the notes and the case"}
    - {text: "the evening paper will print it anyway", when: world, weight: 3}
    - {text: "the suggestion would rattle somebody, if you made it to their face", when: world, weight: 3}
    - {text: "a barman you know could tell you why not", when: world, weight: 3}
    - {text: "that crosses one line out of your notebook, and leaves a short list", when: world, weight: 3}
    - {text: "nobody takes your name", when: action and not fight, weight: 3}
    - {text: "you see whose say-so it would take, and you know where he eats", when: action and not fight, weight: 3}
    - {text: "someone who watched you try leaves a telephone number where you will find it", when: action and not fight, weight: 3}
    - {text: "your overcoat takes the worst of it", when: combat, weight: 2}
    - {text: "you get a look that will do for the picture books at headquarters", when: combat, weight: 2}

no-and:
  extend: true
  entries:
    - {text: "somebody was paid to let you think so", when: world, weight: 3,
       later: "the one who was paid to mislead you wants to sell you the name of who paid, and keeps looking behind"}
    - {text: "a statement on file downtown says otherwise, so somebody has perjured themselves", when: world, weight: 3}
    - {text: "two days of your legwork were built on it", when: world, weight: 3}
    - {text: "the police have known that all along, and let you run", when: world, weight: 3}
    - {text: "word gets round that you were wondering", when: world, weight: 3,
       later: "a large man says that you have been wondering about things, and that he has been asked to help you stop"}
    - {text: "somebody has bet the rent on the opposite", when: world, weight: 3}
    - {text: "any barman in the district could have told you so", when: world, weight: 3}
    - {text: "the attempt goes into a patrolman's notebook, with the time", when: action and not fight, weight: 3,
       later: "a detective reads you an entry from a patrolman's notebook, and asks you to come and explain it"}
    - {text: "you leave one of your cards behind", when: action and not fight, weight: 3}
    - {text: "the licence bureau will have a complaint by morning", when: action and not fight, weight: 3}
    - {text: "your wallet goes skidding away, open at your address", when: combat, weight: 2}
    - {text: "an eyebrow splits, and runs into the eye", when: combat, weight: 2, condition: half blind}
