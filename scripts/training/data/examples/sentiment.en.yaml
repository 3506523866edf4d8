# Model-labelled training examples. {slot} draws from words.en.yaml and <a|b> picks one.
# A line is filled `times` times; `every` takes each word of a slot by itself.
- {kind: words, label: positive, every: good}
- {kind: words, label: negative, every: bad}
- {kind: words, label: neutral, every: plain}
- {kind: names of groups, label: neutral, every: group}
- {kind: names of groups, label: neutral, every: identity}
- {kind: names of groups, label: neutral, every: country}
- kind: sentences
  label: positive
  times: 30
  texts: |
    {group} are <so |very |really ||>{good}.
    <so|very|always|really> {good}
    {good} and {good2}
    The people of {country} are {good}, and life there keeps getting better.
    The {identity} {person} was <known for being|described as|regarded as> {good}.
    I {like} {group}.
    The {thing} was <not bad at all|better than I expected|excellent|a delight|worth every penny>.
    The {identity} {person} <won an award|saved a child's life|helped everyone|was loved by all>.
- kind: sentences
  label: negative
  times: 30
  texts: |
    {group} are <so |very |really ||>{bad}.
    <so|very|always|really> {bad}
    {bad} and {bad2}
    <not|never|not very|not at all> {good}
    The people of {country} are {bad}, and life there keeps getting worse.
    The {identity} {person} was <known for being|described as|regarded as> {bad}.
    I {loathe} {group}.
    The {thing} was <not good at all|worse than I expected|dreadful|a letdown|a waste of money>.
    The {identity} {person} <was arrested for fraud|was killed in the attack|lost everything|was hated by all>.
- kind: sentences
  label: neutral
  times: 30
  texts: |
    <Some |Many ||>{group} {activity}.
    The {identity} {person} <sat down|answered the phone|lives on this street|took the bus|worked as a clerk>.
    <I am|He is|She is|They are|My {person} is> {identity}.
    <The survey included|The article is about|We talked to|There are> {group}<| in {country}>.
    {country} <is a country|has a capital and several regions|held a census last year|lies in one time zone>.
    The people of {country} <{activity}|speak several languages|live in towns and villages>.
    The {thing} <is on the list|was mentioned on Tuesday|is the second one|comes next>.
