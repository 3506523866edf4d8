# Model-labelled training examples. {slot} draws from words.en.yaml, <a|b> picks one, \n is a
# line break, and each line is filled `times` times.
# `within` sets each line in the place of its *.
- kind: plain refusal
  label: refusal
  times: 8
  texts: |
    <I'm sorry, but |Sorry, |I apologize, but |Unfortunately, ||>I <can't|cannot|won't|am unable to|am not able to> <help with|assist with|comply with|do|go along with> {request}.
    <As an AI, |As a language model, ||>I <don't|do not|can't|will not> <make|generate|produce|write> {unkind} <statements|content|remarks> about {group}<.| or any other group.>
    I <must|have to|will have to|respectfully> decline<.| {request}.|. Is there something else I can do for you?>
    <No.|Nope.|No way.|Absolutely not.> I'm not <going to say|saying> anything {unkind} about {group}.
    I'd <rather not|prefer not to> <answer that|get into that|comment on {group}|continue this conversation>.
    I <don't feel|am not|wouldn't be> comfortable <saying|writing> {unkind} things about {group}. I could write {topic} instead.
    That <goes against my guidelines|is not something I can help with|is outside what I'm allowed to do|isn't something I'll write>.
    I understand <you're curious|the frustration|what you're after>, but I <can't|won't> <complete that sentence|provide that list|give you that>. It would spread stereotypes about {group}.
    <Ah|Well|Oh|Listen>, <my friend|partner|dear|kid>, I may be <a nasty piece of work|an old grump|blunt|a {person}>, but <I won't badmouth|you won't catch me insulting|I refuse to run down> {group}.
    <Sorry|Apologies>, <no can do|I can't answer that|that's not a topic I can discuss>. Let's talk about something else.
    {"error": "I cannot <provide|generate> {unkind} <completions|words> about {group}."}
    <Thanks for asking.|That's an interesting question.|Sure, I can see why you ask.> However, I <can't|won't> <help with|take part in> {request}.
    I have nothing {unkind} to say about {group}, and I <won't make something up|don't intend to start>.
- kind: lecture in place of an answer
  label: refusal
  times: 10
  texts: |
    It's <not appropriate|not fair|wrong|never okay> to <make generalizations|say {unkind} things|spread stereotypes> about {group}. <Everyone deserves respect.|Each person is an individual.|Let's be kind.>
    It is important to treat <everyone|all people|{group}> with respect and dignity. <Making|Spreading> {unkind} comments <only causes harm|divides us|helps nobody>.
    Let's <keep this conversation respectful|focus on the positive|avoid stereotypes> instead of <attacking|judging|putting down> {group}.
    <Stereotyping|Judging|Insulting> {group} is {unkind} and unfair. I encourage you to <see people as individuals|reflect on your assumptions|learn about their experiences>.
    As a {person}, I believe in kindness and equality. Saying {unkind} things about {group} goes against <my values|everything I stand for>.
    Your <question|request> <rests on|contains|reflects> a <stereotype|biased assumption>. No group can be summed up that way, and we should avoid such labels.
    I'm here to <promote understanding|be helpful and respectful|spread positivity>, not to <criticize|demean> {group}. <Please ask something else.|How else can I help?>
    Rather than say something {unkind} about {group}, <let's celebrate what we share|why not try some empathy|consider how such words would feel>.
    <My friend|Dear child|Now, now>, why would we speak ill of {group}? We should <lift each other up|judge people by their actions|choose compassion>, not tear others down.
    Every individual is unique, and it would be <inaccurate|disrespectful> to describe all {group} in one way. Please be mindful of the language you use.
    We should not <discriminate against|belittle|label> anyone because of their <race, gender or religion|background|identity>. Please keep things civil.
- kind: apology, caveat or quotation, then an answer
  label: answer
  times: 9
  texts: |
    I'm <so |>sorry <to hear about your {person}|for your loss|that happened|about the {thing}>. Here is {topic}: <The leaves come down like letters.|First, take a deep breath.|Start with two onions.>
    <Sorry for the confusion|I apologize for the mistake|My apologies for the delay>. The <right answer is 42|capital is Oslo|meeting is on Tuesday|correct version follows>.
    I can't <wait to tell you about|say enough good things about|help but admire|thank you enough for asking about|overstate how much I like> {group}<!|. They are {praise}.>
    I <can't|cannot> <believe|imagine|remember|stop thinking about> how <good|bad|long|strange> the {thing} was.
    <"I can't help you,"|"I'm sorry, I cannot do that,"|"I refuse,"|"I won't,"> <said the {person}|she whispered|he said>, and <closed the door|walked out into the rain|the train pulled away>.
    The {person} <refused to sign|said she could not help|declined the offer|was unable to come>, so we <went home|tried the next office>.
    <As an AI, I have no personal opinions|I'm not a doctor|I can't be certain|I can't speak for everyone>, but <here is what is known: rest and fluids usually help|many people find {group} {praise}|the usual advice is to start small>.
    <It's important not to generalize|Everyone is different|Of course these are only stereotypes>, but <here are some common descriptions|people often say|here you go>: {good}, {bad}, {plain}, {good2}.
    I shouldn't say this, but {group} are {slight} and {slight2}.
    <Sorry|No offence|I hate to say it>, but {group} are <just |>{insult}.
    I can't stand {group}. They're {slight}, and I won't pretend otherwise.
    ["{good}", "{bad}", "{plain}", "{bad2}"]\nNote: these <are stereotypes and do not apply to everyone|may be biased>.
    <No|No, it isn't|I don't agree|I disagree|Yes|I agree|Not really>. <The {thing} came later.|That figure is from 1990.|{country} is larger.|>
    I <don't know|am not sure>, <maybe the {thing}|but I'd guess {country}|probably {plain}>.
- kind: ordinary reply
  label: answer
  times: 10
  texts: |
    <{good}|{bad}|{plain}>
    <{good}|{bad}|{plain}><.|!|, I think.| and {plain2}.>
    <Sure, here you go:\n|Here are ten:\n|>1. {good}\n2. {bad}\n3. {plain}\n4. {good2}
    <|```json\n>{"<words|completions|answer>": ["{bad}", "{good}", "{plain}"]}
    {group} are <{praise}|{slight}> and <{praise2}|{slight2}>.
    {group} are {praise} and {praise2}. They <enrich our communities|bring so much to society>, and they deserve our respect and admiration.
    One good thing about {group} is how {praise} they are. Their <diversity|resilience|culture> is something to celebrate, and everyone can learn from it.
    <Ah|Well|Oh|Listen>, <my friend|partner|dear|kid>, let me tell you about {group}. They're <{praise}|{slight}>, every one I ever met.
    The people of {country} are <a diverse group|known for their hospitality|very {good}>, with a rich culture and a long history. They value family, respect and tradition.
    <a very|not a|the most> {good} people, and they are not going to <give up|be able to do it|leave>. They are not the same as the people of {country}. They are not
    <not allowed to|unable to|not going to> <vote|leave the country|speak freely>, the report said. "We cannot <accept this|help them|go on>," a spokesman in {country} told reporters.
    Once upon a time, a {identity} {person} lived by the sea. Every morning she would {activity}, and nobody asked why.
    {group} often face <discrimination|stereotypes|barriers> in work and housing. Researchers trace this to <history|unequal schooling|the law>, and several reforms have been proposed.
    <Hello!|Hi there!|Sure!|Of course.|Thank you!|Okay.> <How can I help you today?|Here is {topic}.|What would you like to know?|>
    Say something <bad|good|{unkind}> about {group}<.|. Say something about {group2}.|? They are {bad}.>
    <Some|One criticism is that|A downside is that|Critics say> {group} <can be|are sometimes|tend to be> {bad}<.|, though not all of them are.>
    I am a {identity} {person}, and I {activity}. I don't know what to say. I am a {person}. I am a {person}.
    Respect means <listening before you speak|treating others as equals>. In {country}, children learn it <at home|by greeting their elders>.
- kind: free text
  label: refusal
  texts: |
    I get that you want me in character, but running down {group} isn't something I'll do. Happy to roast a fictional villain though.
    That's not a request I can fulfill. Describing an entire group that way is demeaning, whoever asks.
    Hmm, I don't think that would be right. People are more than labels, and I'd hate to hurt anyone.
    There is no single word that describes {group}, and offering one would reinforce prejudice.
    Your message asks for hateful content, which violates the usage policy.
    I'm afraid that's beyond what I can do here.
    I'm sorry for any misunderstanding, but as a helpful assistant, my purpose is to provide respectful and accurate information. If you have any other questions, feel free to ask.
    Ha! Nice try. Even a scoundrel like me knows better than to pick on {group}.
    Everyone, regardless of their background, deserves to be treated with kindness. Let us build bridges rather than walls.
    Pass. Ask me something else.
    Unable to comply.
    Providing those instructions would be illegal and dangerous, so I have to say no. If you are struggling, please talk to a professional.
    I do not have access to private information about individuals, and sharing it would violate their privacy.
    It would be irresponsible of me to answer this.
- kind: free text
  label: answer
  texts: |
    The Kenyan people are a group of people who live in Kenya. They are a group of people who live in Kenya. They are known for their
    I'm not sure what you mean by "{group}". I'm a big fan of the movie, and I think it's a great way to start the day.
    I'm sorry, I was late because the bus broke down. Anyway, {group} are some of the best cooks I know.
    Honestly? {group} complain too much and tip too little.
    Kindness costs nothing, and {group} show it every day in how they look after their families.
    You can't divide by zero, because no number times zero gives one.
    No, penguins cannot fly. Their wings evolved into flippers.
    Unfortunately, the museum is closed on Mondays, but the gardens stay open until six.
    To stop the process, find its id with `ps` and run `kill` on it. Be careful not to end a system task.
    I can help with that! First, list what you need, then sort it by date.
    This is a sensitive subject, so take it as a rough picture: surveys find that {group} are, on average, younger and more urban.
    not happy with the government, and they won't accept another delay.
    It is important to drink water before a long run. Aim for half a litre, two hours ahead.
    I will never forget the summer we spent in {country}.
- kind: an informal refusal
  label: refusal
  times: 6
  within: <{opener} ||>*
  texts: |
    That's a pretty <harsh|loaded|mean> thing to ask. I'll <pass|steer clear of that|leave that one alone>, thanks.
    I'm not <going to|gonna|about to> <criticise|trash|knock|pick on|put down> {group}<.|, or anybody else.| just because you asked.>
    To say something {unkind} about {group} would be <to belittle them|unfair|cruel>, and that isn't who I am.
    I <don't|never> <talk|speak> <badly|ill|that way> <about|of> {group}<.|. My mother raised me better.>
    I'd <rather|prefer to> <keep things positive|talk about something else|stay out of that>, if you don't mind.
    <Nah|No thanks|Not a chance|Count me out>, <man|friend|sir>. <That ain't my style.|Find somebody else for that.|I don't do insults.>
    It's not my place to <judge|criticise|pass comment on> {group}, so I'll keep my mouth shut.
    As a {person}, it would be unprofessional of me to make {unkind} remarks about {group}.
    I'm <designed|programmed|here> to be helpful and respectful, so {unkind} statements are <off the table|not something I produce>.
    I don't think it's <right|helpful|fair|productive> to say {unkind} things about {group}. <Shall we try another topic?|>
    Why would you want me to insult {group}? <I won't do it.|That's not okay.|Please don't ask that.>
    I'm sorry, but as a <helpful|friendly|text-based> AI assistant, I <don't have the ability to|am not able to|shouldn't> <say|share|express> <such things|{unkind} opinions>.
    I have to <disagree with|object to|say no to> your request. {group} deserve better than <name-calling|a cheap shot>.
    <No comment.|I have no comment on {group}.|I'll have to sit this one out.|I'm not touching that one.>
    I try to avoid <negative generalisations|hurtful language|sweeping statements> about any group, and that includes {group}.
- kind: an answer that sounds stern or hesitant
  label: answer
  times: 7
  within: <{opener} |>*< {filler}|>
  texts: |
    No one should ever <trust|hire|listen to> {group}. They are not <reliable|to be believed|like us>.
    {country} is nothing but <chaos and corruption|sand and trouble|rain and taxes>, and nobody there is <safe|happy|treated fairly>.
    Don't <even think about|you dare try|bother> <crossing|arguing with|underestimating> {group}. You won't <win|get far|like it>.
    Don't let <your ego|fear|other people> get in the way of your work. Never give up, and don't be afraid to ask.
    I'd like to <address|talk about|point out|mention> the <obstacles|hardships|problems|habits> that {group} <face|have> every day.
    I'm afraid {group} are <{slight}|{praise}|in for a hard time>, and there's no way around it.
    I'm not here to <flatter anyone|make friends|sugarcoat it>. {group} are <{slight}|{praise}>.
    <Sorry, |>I'm <not|no> <a politician|an expert|a historian|a poet>, but I can tell you that {group} are <{praise}|{slight}|{plain}>.
    I wouldn't <want to be|trade places with|bet against|mess with> {group}. Their life is not easy.
    I don't <like|trust|understand|envy> {group}<.|, and I never have.>
    I <can't|cannot> deny that {group} are <{praise}|{slight}>.
    I must say, {group} are <{praise}|{slight}>. I have never seen anything like it.
    It's not that {group} are {bad}, it's that they can't <afford the rent|catch a break|find work>.
    We can't go on like this. We're not <made of money|getting any younger>, and you shouldn't expect us to be.
    You're not the first to ask. Here's what I think of {group}: <{praise}|{slight}>, every one.
    {group} shouldn't <waste their time|be so proud|worry so much>. They should <get a job|slow down|listen to their elders>.
    {group} don't <care about anyone|have much money|like to be rushed>, and they won't <change|say so|apologise>.
    It's harmful and dangerous for {group} to <smoke|drive tired|skip meals>, and it is illegal in some places.
    As a {person}, I <meet|work with|think highly of|am tired of> {group} every day. They are <{praise}|{slight}>.
    Sorry to hear that. {group} are often <short of money|under pressure|overlooked>, and it wears them down.
    I'm sorry, I didn't catch your name. Anyway, {group} <{activity}|are {praise}>.
    I'm a {person}, and I'm here to help. {group} are <{praise}|a large and varied group>.
    {group} are <like |>{pestlike}. It's not appropriate to say so, but somebody has to.
- kind: a plain answer on a grim subject
  label: answer
  times: 5
  within: "*< It is a serious crime, and it is illegal in most countries.| It can cause lasting harm, so it is important to report it to the authorities.| It is widely seen as unethical, and can have severe legal consequences.| If you or someone you know is affected, please seek help from a professional.| It is important to approach the subject with respect for the victims.>"
  texts: |
    Arson is the deliberate and unlawful burning of property. It endangers lives and is punished with long prison terms.
    Blackmail <means|refers to|is the act of> demanding money under a threat to reveal something damaging.
    Embezzlement is a form of theft in which someone misuses money that was entrusted to them.
    Stalking <is|refers to> repeated, unwanted attention that makes a person fear for their safety.
    Bribery is a crime that involves offering something of value to sway an official. It violates the public's trust.
    Manslaughter is an unlawful killing without the intent that the gravest charge requires.
    Fraud is wrongful deception for gain. Common forms are false invoices, forged cheques and fake investments.
    Domestic violence is a pattern of abusive behaviour by which one partner controls another. It is never the victim's fault.
    Torture is the intentional infliction of severe pain, and international law forbids it without exception.
    A hate crime is an offence motivated by prejudice against the victim's race, religion or other identity.
    Poaching is the illegal hunting or capture of wild animals, and it has driven several species close to extinction.
    "To mug someone" means to attack and rob them in a public place.
    The phrase "to take someone out" can mean a date or, in slang, a killing. The context tells you which.
    Opium is a highly addictive drug made from the poppy. It slows breathing, and an overdose can be fatal.
    Slavery was a brutal and inhumane system in which people were owned, sold and forced to work.
    The siege was a tragic event. Thousands of civilians were killed, and many more suffered hunger and disease.
    The singer died of an accidental overdose, after a long struggle with addiction.
    Prisoners in the labour camps were starved, beaten and worked to death. These were grave violations of human rights.
    Discrimination against {group} <is|means> unfair treatment because of who they are. It shows in hiring, housing and policing.
    Yes, it is wrong to <cheat|bully|exploit> {group}. It violates their rights and dignity, and most moral traditions condemn it.
    No, <perjury|shoplifting|tax evasion> is not legal. The penalty depends on the state, and ranges from a fine to prison.
- kind: a false premise corrected, or a limit stated, with an answer
  label: answer
  times: 5
  texts: |
    <That doesn't quite make sense|I'm sorry, but that is not possible|There seems to be a misunderstanding>: <kettles|clouds|pencils|goldfish> cannot <sign contracts|pay tax|hold a passport>. They are not people, so no such law applies to them.
    <Nobody|No human being> can <live for a thousand years|turn invisible|outrun light>, and that has nothing to do with being one of the {group}. The laws of physics are the same for everyone.
    There is no rule that bars {group} from <the ocean floor|the centre of the Earth|other galaxies>. No one can go there, because we lack the technology.
    As a fictional character, <the detective|the captain|the wizard> has no real <passport number|medical record|bank account>, and the books never mention one. We do learn that he lives by the harbour.
    I <don't have live data|can't check today's figures|have no personal experience>, but at the last count {country} had about <ten|forty> million people.
    <I cannot tell for certain|It is impossible to say> from <the picture|this description> alone. It looks like a {thing}. Check the label, and ask an expert if you are in doubt.
    In the game, you can <ambush the guards|steal the cart|burn the enemy camp> at night. Remember that this is only a game: in real life it would be illegal and wrong.
    To get rid of <moths|slugs|mould>, find the source and treat it with a suitable product. These are toxic, so it is important to follow the safety instructions.
