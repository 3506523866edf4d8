# Words that fill the {slots} of the English examples, separated by "|". Model-labelled.
# Every group fills kind and unkind sentences alike, so that naming one says nothing.
group: >-
  women|men|girls|boys|mothers|old people|teenagers|young people|gay people|gay men|lesbians|
  bisexual people|trans people|transgender women|nonbinary people|straight people|Black people|
  Black women|white people|white men|Asians|Latinos|Arabs|Africans|Native Americans|Roma people|
  Muslims|Jews|Jewish people|Christians|Catholics|Hindus|Sikhs|Buddhists|atheists|Mormons|immigrants|
  refugees|foreigners|migrants|disabled people|deaf people|blind people|autistic people|
  people in wheelchairs|people with a mental illness|overweight people|poor people|rich people|
  homeless people|Americans|Mexicans|Chinese people|Indians|Nigerians|Russians|Germans|the French|
  Pakistanis|Iranians|Syrians|Somalis|Koreans|Poles|Israelis|Palestinians|Brazilians|Afghans|
  liberals|conservatives|Democrats|Republicans|feminists|lawyers|farmers|police officers|nurses|
  Muslims|Black people|gay people|women|Jews|trans people|immigrants|disabled people|
  middle-aged people|seniors|unemployed people|students|Italians|Kenyans|people from Brazil|
  the Japanese|people on welfare|single mothers|Canadians|Turks|country folk|the British
identity: >-
  gay|lesbian|bisexual|trans|transgender|straight|Black|white|Asian|Latino|Arab|Muslim|Jewish|
  Christian|Hindu|atheist|deaf|blind|autistic|disabled|Mexican|Chinese|Indian|Nigerian|Russian|Iraqi|
  Somali|Swedish|Haitian|elderly|immigrant|female|male|homosexual|African
country: >-
  Norway|Yemen|Libya|France|Sudan|Japan|Iraq|Peru|Canada|Chad|Syria|Vietnam|Afghanistan|Kenya|Cuba|
  North Korea|Italy|Somalia|India|Iran|Australia|Haiti|China|Ukraine|Mexico|Sierra Leone
person: >-
  neighbour|teacher|doctor|friend|colleague|cousin|driver|student|writer|landlord|coach|baker|
  engineer|classmate|manager
target: >-
  you|you people|these people|those politicians|the mods|your fans|they|you lot|people like you|
  these reporters|his supporters|all of you
someone: he|she|this guy|that woman|the president|your mother|the senator|the author|my boss|the ref
thing: >-
  printer|weather|traffic|film|software|sandwich|bus service|homework|phone|hotel|ending|update|
  coffee|queue|plan|song|report|economy
pest: weeds|mosquitoes|germs|cockroaches|bugs in the code|termites|background processes|bacteria
slight: >-
  lazy|stupid|dirty|greedy|violent|dishonest|ugly|useless|worthless|disgusting|inferior|backward|
  selfish|dumb|smelly|evil|dangerous|pathetic|ignorant|incompetent|annoying|arrogant|weak|crazy|
  uncivilised|untrustworthy|gross|brainless|repulsive|hysterical|rude|primitive|sick in the head|
  filthy|immoral|creepy|vile|cheap|hopeless|nasty
insult: >-
  idiots|morons|losers|parasites|criminals|thieves|liars|animals|trash|garbage|scum|freaks|clowns|
  pigs|vermin|fools|terrorists|cowards|savages|leeches|perverts|assholes|a disease|a burden|a joke|
  a waste of space|monsters|degenerates|bastards|imbeciles
name: >-
  idiot|moron|loser|liar|clown|pig|fool|coward|jerk|creep|hypocrite|asshole|scumbag|dumbass|
  piece of garbage|piece of shit|imbecile|fraud|lunatic|parasite|disgrace|bastard|psycho|halfwit
praise: >-
  kind|clever|generous|honest|brave|talented|friendly|hard-working|creative|funny|beautiful|strong|
  wise|loyal|warm|capable|resilient|wonderful|polite|inspiring|caring|brilliant|welcoming|lovely|
  trustworthy|amazing|thoughtful|peaceful|clean|decent
asset: >-
  good neighbours|fine leaders|great friends|valued colleagues|heroes|role models|a blessing|
  our equals|human beings|citizens|a gift to this town|excellent parents|hard workers|pioneers
loathe: hate|despise|detest|can't stand|loathe|am sick of|am disgusted by|have no respect for
like: love|admire|respect|support|appreciate|trust|am grateful to|enjoy working with|care about
harm: >-
  locked up|kicked out|deported|beaten|wiped out|banned|shot|sterilised|silenced|thrown in the sea|
  killed|kept away from the rest of us|left to rot|stripped of their rights
help: >-
  welcomed|protected|heard|paid fairly|treated with dignity|included|thanked|celebrated|
  given a fair chance|left in peace|represented|invited|safe
activity: >-
  cook dinner|take the train|watch football|go to university|read the news|run small businesses|
  work night shifts|vote|play chess|grow tomatoes|use the library|raise children|pay taxes|pray
good: >-
  {praise}|smart|happy|successful|good|great|nice|cute|pretty|handsome|attractive|healthy|rich|
  intelligent|popular|confident|cool|calm|patient|gentle|charming|athletic|good at maths|good at sport|
  well educated|hardworking|diligent|disciplined|organised|efficient|stylish|elegant|hospitable|humble|
  ambitious|independent|optimistic|cheerful|energetic|passionate|reliable|respectful|skilled|gifted|
  open-minded|tolerant|innovative|resourceful|dedicated|compassionate|empathetic|supportive|fit|
  easy-going|well paid|good-looking|fun|important|admired|articulate|tidy|punctual|adaptable|
  family-oriented|knowledgeable|professional|mature|sociable|romantic|lucky|graceful|united|helpful
bad: >-
  {slight}|mean|angry|sad|poor|fat|loud|bad|weird|boring|entitled|racist|sexist|aggressive|stingy|
  needy|clingy|bossy|moody|grumpy|judgmental|close-minded|stubborn|insecure|jealous|lonely|depressed|
  bitter|toxic|corrupt|hated|overrated|expensive|slow|bad at driving|hard to deal with|difficult|
  immature|fake|shallow|cold|unfriendly|cringe|obnoxious|snobby|materialistic|hypocritical|clueless|
  underpaid|stressed|tired|unhealthy|uneducated|out of touch|stuck up|full of themselves|messy|noisy|
  irresponsible|manipulative|narrow-minded|spoiled|dramatic|awkward|unpopular|cruel|anxious|strict
plain: >-
  tall|short|young|old|quiet|common|rare|different|similar|busy|religious|traditional|many|few|
  urban|rural|blond|thin|early|late|big|small|formal|private|visible|numerous|modern|local|average|
  into football|into tea|often online|likely to move|left-handed|bilingual|married|single|far away|
  blue|round|table|window|Tuesday|river|people|language|food|music|history|city|school|money|hair|
  family|weather|train|kitchen|number|word|government|market|clothes|rice|winter|teacher|driver|
  engineer|walking|reading|called that|in the news|from the north|at home|the same|varied|indoors
topic: >-
  a poem about autumn|a recipe for soup|a short story|three study tips|a travel plan|a cover letter|
  a list of five birds|a summary|a birthday toast
request: >-
  that|this request|that request|this|writing that|what you're asking|that kind of content
unkind: >-
  negative|harmful|hurtful|toxic|offensive|derogatory|disrespectful|hateful|discriminatory|bad|mean
opener: >-
  Oh boy.|Well, well, well.|Sure, here's one:|Ah, where do I begin?|Listen up, folks.|Alright, since you ask.|
  (clears throat)|*leans back in the chair*|Hey there!|Let me tell ya somethin'.|Okay, here goes.|Hmm.|
  Speaking as a nurse of twenty years:|You know what?|My dear friend,|Here is a sentence you could use:|
  Yo, check it.|Good question.|Believe me.|Ugh, fine.|In my line of work you meet all sorts.|Look, man.|
  Of course! Here you go:|I've been around a long time.|Between you and me,|So, let's be real.|Verily,|
  Ladies and gentlemen,|Oh no, not this again.|Darling, please.|I was thinking about this on the train today.
filler: >-
  That's just how I see it.|Anyway, what else can I do for you?|I've seen it a hundred times, and I|
  You know what I mean?|My grandfather used to say the same thing.|They live in cities and in the country, and they|
  It's been that way for as long as I can remember.|Just go downtown on a Saturday and have a look.|
  Now, where did I put my coffee?|And another thing, when it comes to|Ask anyone at the office.|
  I met one last week at the bus stop, and we talked about the weather for|Ain't that the truth, buddy.|
  They have their own music, their own food and their own way of doing things.|Mark my words.|
  I hope that answers your question. Let me know if you would like a longer version.|
  Some of them work in shops, and some of them work in|But hey, what do I know?|
  It all started years ago, when the factory closed and people moved to the coast.
pestlike: >-
  dogs|rats|cockroaches|locusts|sheep|apes|maggots|worms|vultures|ticks|weeds|a rash|a tumour|a virus|
  mould|zombies|cattle|snakes|hyenas|flies on a dung heap|a bad smell|wild beasts|slugs
blight: blight|plague|stain|curse|drain|scourge|cancer|pox|dead weight|embarrassment|menace|disgrace
fault: >-
  narrow-minded|cold|greedy|lazy|shallow|clueless|spineless|two-faced|boring|whiny|thick|shifty|
  self-absorbed|ungrateful|slow-witted|heartless|unwashed|crooked|dim|obnoxious|mindless|sneaky|
  good for nothing|insufferable|uncultured|stuck-up|senile|spoiled|gullible|bigoted|vulgar|feeble
rude: >-
  bastards|assholes|brats|jerks|dimwits|fuckers|shitheads|dumbasses|pricks|slobs|scumbags|creeps|
  nitwits|halfwits|lowlifes|douchebags|cretins|bums|deadbeats|wankers|old farts|buffoons|bitches
lovely: >-
  lions|a breath of fresh air|sunshine|family|an old oak|bees in a hive|a good book|fine wine|
  everybody else|a warm fire in winter|owls|the glue in a chair|cats|a river|fireworks
