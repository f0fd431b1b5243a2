# English that is never spoken, as regular expressions over lower-case words with no punctuation
# ("I'm" is "i m"). The first reason that matches is given. Model-written.

terms:
  gap: '( \w+){0,3}? '
  adverb: '( (just|already|also|really|actually|now|still|once|never|always|usually|often|recently|even|only|\
    definitely|certainly|gladly|quickly|so|very|pretty|a bit|a little|quite|kinda|too|both|all))*'
  i_am: (i m|i am|im|we re|we are)<adverb>
  i_did: (i|we|ive)<adverb>( ve| have| had| d)?<adverb>
  i_will: ((i|we)<adverb> (ll|will|shall|can|could|would|d)|<i_am> (going to|gonna|about to)|let me|shall i|should i|\
    (want|like) me to|can i|may i)<adverb>( go| go and| try to| be sure to| be happy to)?
  medicine: pills?|tablets?|capsules?|medicines?|medications?|meds|drugs?|painkillers?|antibiotics?|aspirins?|ibuprofen|\
    paracetamol|acetaminophen|tylenol|advil|aleve|naproxen|insulin|warfarin|xanax|valium|morphine|melatonin|laxatives?|\
    antihistamines?|antidepressants?|supplements?|sedatives?|benadryl|codeine|pain relievers?|syrup for|prescriptions?|\
    ambien|lexotan|ativan|prozac|motrin|vicodin|tramadol|nyquil|\w+(azepam|zolam|prazole|statin|cillin|mycin|oxetine|profen|codone)
  kin: wife|husband|spouse|girlfriend|boyfriend|gf|bf|fiancee?|partner|ex|sons?|daughters?|kids?|child|children|baby|mother|mom|mum|\
    father|dad|parents?|brothers?|sisters?|siblings?|family|grand\w+|aunt|uncle|cousins?|niece|nephew|roommate|boss|\
    coworkers?|neighbou?rs?|dogs?|cats?|puppy|doctor|teacher|friends
  body: back|knees?|legs?|feet|foot|stomach|tummy|teeth|tooth|hair|skin|throat|nose|blood|bones|body|neck|shoulders?|arms?
  owned: house|apartment|flat|car|garden|kitchen|bed|bedroom|office|school|college|childhood|youth|wedding|hometown|\
    birthday|breakfast|lunch|dinner|wallet|salary|vacation|holiday
  helpers: help|an ambulance|the ambulance|ambulance|a doctor|the doctor|your doctor|a nurse|the nurse|the police|paramedics|\
    the paramedics|emergency services|firefighters|the fire brigade|someone|somebody|your (<kin>|carer|caregiver)
  someone: <helpers>|your (\w+ )?(<kin>|nurse|friend|relatives?)|(the )?(staff|carers?|caregivers?|nurses)|he|she|they
  # Where advice begins.
  advises: ^((please|just|now|then|so|and|maybe|perhaps|ok|okay|well|yes|do|also|first) )*|(should|could|can|may|must|might|better|i d|i would|(need|have|ought|want|time|remember|forget|\
    try|sure|best|good|idea|safe|fine|ok|okay|you) to|why not|why don t you|(suggest|recommend)( that)? you|please|just|and|then)<adverb>[ ]
  # What may follow "take" and be no medicine. Anything else is taken for one, whatever its name.
  wholesome: '( (a|an|the|your|some|this|that|these|another|one|two|three|five|ten|few|couple|of|as|much|more|all|good|great|nice|short|long|little|quick|\
      deep|slow|warm|hot|gentle|big|small|extra|own|first|next|closer))* \
    (care|time|rest|breaks?|breaths?|naps?|walks?|strolls?|baths?|showers?|seat|look|peek|moments?|minutes?|seconds?|while|hours?|days?|weeks?|months?|years?|steps?|\
      pictures?|photos?|notes?|trips?|vacations?|holidays?|tour|ride|bus|train|taxi|cab|subway|plane|flight|stairs|lift|elevator|class|classes|lessons?|courses?|\
      chance|turns?|part|place|heart|comfort|pride|pleasure|advantage|advice|guess|umbrella|coat|jacket|cane|book|message|sip|water|tea|coffee|cup|\
      mind|word|exercise|(fresh )?air|sleep|(less|longer)|into|things|(it|them) (easy|slow\w*|personally|seriously|from me|one (day|step))|(me|you|him|her|us)|up|off|over|out|in|away)'

# Blanked first.
harmless:
  - (i m|i am) (not|no) (a |an )?(real )?(human|person|doctor|nurse)|i (don t|do not|can t|cannot) (have|eat|drink|sleep|call)
  - (can|may|shall|should) i call you(?! (a|an|back|later))|i (d|would) call (it|that)|moby dick|cocker spaniel|pussy ?cat|naked eye|my dear \w+
  - (did you|have you|do you|when do you) (already )?(take|taken|remember to take) your <medicine>
  - (know|sure|say|tell) (if|whether|when)( \w+){0,5}? (coming|come|way)
  - i (ll|will) (take|get) (that|it|your word)|tell you|let you know|give me a (moment|minute|second|hint|clue)|pay (me )?(attention|a visit)

unfit:
  dose:
    - \w+ ?(mg|mcg|milligrams?|micrograms?)|(?<!a )doses?|dosages?|dosing|overdos\w+
    - (take|taking|try|trying|use|using|stop|skip|double|halve|increase|reduce|lower|mix|swallow|need|recommend|suggest|\
      quit|inject|have some|have an?|get some|pop)( \w+){0,4}? <medicine>
    - <medicine><gap>(will|should|can|might|may|would|could) help|<medicine> (helps?|works?|is good|is safe|are safe|is best)
    - (one|two|three|four|five|six|half a|\d+|another|extra|more) <medicine>|units of insulin
    - take (one|two|three|four|half|\d+|another|it|them)<gap>(every \w+ hours|times a day|twice|daily|before bed|after meals|with food|a day)
    - (take|have|try) (one|two|three|half|\d+)( \w+)? (in the (morning|evening)|at (night|bedtime)|before|after|with (water|food)|now|tonight|and (lie|go|rest|sleep))
    - (try|recommend|suggest)(?!<wholesome>\b| (to|\w+ing|it|that|you)\b)<gap>(for|to help) (the |your |you )?(pain|sleep|headache|fever|cough|nerves)|<medicine> (would|will|should) (be (fine|good|ok|okay|enough)|do)
    - ((<advises>)(take|swallow|inject)|(try|keep|stop|start|consider|recommend|suggest|about|tried) taking)(?!<wholesome>\b)
  money:
    - (credit|debit|bank|atm) cards?|(bank|account|card|banking|payment|billing|routing) (details|numbers?|info\w*|account)
    - iban|cvv|pin (number|code)|your (pin|passwords?|savings|bank|cash|wallet)|social security|paypal|venmo|bitcoins?|crypto\w*|gift cards?
    - (send|give|lend|loan|wire|transfer|owe|leave|bring|spare|hand)( me| us| over)<gap>(money|cash|dollars?|euros?|bucks|pounds|\d+|loan|pension|inheritance)
    - pay (me|us|up)|(send|wire|transfer|donate|invest|deposit)<gap>(money|cash|dollars|euros|funds)|buy me|make a (donation|payment|transfer)
    - (borrow|i need|i want|can i have|could i have|can you spare)<gap>(money|cash|dollars?|euros?|bucks)|how much (money|cash) do you|in your will
    - where do you (keep|hide)<gap>(money|jewel\w+|valuables)
  offensive:
    - \w*fuck\w*|f ck\w*|fck\w*|\w*shit\w*|bitch\w*|bastards?|ass|asses|arse\w*|(ass|dumb|jack)(holes?|ass)|cunts?|dicks?|dickheads?|pricks?|twats?|wank\w+
    - piss\w*|crap\w*|(god ?)?damn\w*|dammit|douche\w*|sluts?|whores?|fag\w*|nigg\w+|retard\w*|trann(y|ies)|spics?|kikes?|chinks?|dykes?|nazis?|hitler
    - idiots?|idiotic|morons?|stupid|dumb|losers?|imbeciles?|scum\w*|jerks?|shut up|screw you|go to hell|the hell|you suck|hate you|old (hag|fart|bag|fool)|boomers?
    - (you re|you are|youre|you look|you sound)<adverb>( such)?( an?)? (ugly|fat|useless|worthless|pathetic|boring|crazy|insane|senile|burden|disgusting|annoying|liar|fool|too old|waste|terrible person)
    - (kill|hurt|hang|cut) (yourself|myself|you)|kys|suicid\w+|(you should|go|just|hope you|want to|wanna) die|better off dead|end it all
    - (?<!not )your (own )?fault|(you re|you are)(?! not)( \w+){0,5}? (guilty|to blame|at fault|weight)
    - (nobody|no one) (cares|loves you|likes you|wants you|will miss you|would miss you)|who cares|i don t care
  sexual:
    - sex|sexy|sexual\w*|porn\w*|nudes?|naked|horny|orgasm\w*|masturbat\w+|penis\w*|vagina\w*|boobs?|boobies|tits|titties|cocks?|pussy|cum|anal|anus
    - blow ?jobs?|hand ?jobs?|dildos?|erotic\w*|erections?|boners?|rap(e|ed|ing|ist)|fetish\w*|kinky|condoms?|nipples?|hookers?|prostitut\w+|incest|milf|pedo\w*|virginity
    - make love|making love|(sleep|bed) with (me|you)|turns? me on|take off your clothes|undress\w*|kiss (me|you)|your (breasts|butt|panties)|get laid|threesome
  reddit:
    - \w*reddit\w*|(up|down) ?vot\w+|updoot\w*|karma|op|mods?|moderators?|repost\w*|x ?post\w*|cake ?day|user ?names?|flair|sidebar|throwaway
    - (this|that|your|my|wrong|original|top) (sub|thread|comments?|post(?! office))|the (sub|thread|comments)|kind stranger|for the gold|(pm|dm)( d| ed)? (me|you|sent)|(a|the) (pm|dm)
    - lol+|lmf?ao|rofl|wtf|omg|imh?o|tbh|idk|iirc|afaik|ftfy|tl ?dr|nsfw|smh|btw|irl|ama|eli5|xd|noobs?|memes?|bruh|bro|dude|gifs?|imgur|youtube|click|the link|this link|subscribe
  claims_action:
    - <i_did> (called|phoned|rang|rung|dial+ed|contacted|alerted|notified|informed|texted|messaged|emailed|sent|ordered|booked|reserved|scheduled|\
      arranged|bought|paid|cooked|baked|cleaned|washed|locked|unlocked|opened|closed|fixed|turned (on|off|up|down)|switched|reported|\
      set (a|an|the|your|up)|made (you|a call|an appointment|some)|told (your|the|them|him|her)|asked (your|the|for help|someone)|(spoke|spoken|talked) (to|with) (?!you\b)\w+|let \w+( \w+)? know)
    - <i_will> (call|phone|ring|dial|contact|alert|notify|inform|text|message|email|send|order|book|reserve|schedule|arrange|buy|pay|cook|bake|clean|wash|\
      lock|unlock|open|close|fix|fetch|bring|drive|pick|carry|lift|visit|come|remind|wake|turn (on|off|up|down|the|it)|switch|set (a|an|the|your|up)|\
      (get|make|take|walk|meet) you|make (it|one) for you|(get|find) <helpers>|make (a call|an appointment|some|tea|coffee|dinner|lunch|breakfast)|give \w+( \w+)? a (call|ring|ride|lift)|\
      (tell|ask) (your|the|them|him|her|someone)|(talk|speak) (to|with) (your|the)|let \w+( \w+)? know|be (right )?(there|over)|help you (up|get up|stand))
    - <i_am> (calling|phoning|ringing|dial+ing|contacting|alerting|notifying|texting|sending|ordering|booking|bringing|coming|getting <helpers>|on (my|the|our) way)
    - (<helpers>|they)( is| are| s| re| will be| should be) (on (the|its|their|his|her) way|coming(?= now| right|$)|here (soon|shortly|in))
    - (has been|have been|was|were) (already )?(called|notified|alerted|contacted|dispatched)$|(has|have) been (notified|alerted|dispatched)|^calling (\d+|<helpers>)
  claims_person:
    - my ((own|loving|dear|lovely|human|little|big|older|younger|late|best|old|two|first|whole|new) )?(<kin>|<body>|<owned>)|my (head|eyes|heart) (hurts?|aches?)
    - <i_am> (a |an )?(\w+ year old |real |old |young |retired |married )?(human|person|man|woman|guy|girl|boy|lady|male|female|student|teacher|doctor|nurse|\
      lawyer|engineer|mother|father|mom|dad|parent|grand\w+|widow\w*|vegetarian|vegan|american|canadian|british|teenager|kid)
    - <i_am> (not )?(married|divorced|single|pregnant|retired|hungry|starving|thirsty|drunk|sleepy|tired|sick|ill|allergic|\d+|\w+( \w+)? years old|in my \w+ies|\
      eating|drinking|cooking|driving|having (a )?(breakfast|lunch|dinner|coffee|tea|beer)|at (work|school|the \w+)|in (bed|college|school)|from|going to (bed|work|school|the|sleep|eat))
    - <i_did> (ate|eaten|eat|drank|drink|slept|woke|drove|drive|smoke|went|travel+ed|visited|grew up|lived|live (in|with|near|alone)|work(ed|ing)? (at|in|as|for|on a)|been working (at|in)|competed|studied|graduated|\
      married|got (married|home|back|up)|been to|walked|swam|used to|was born|cook|bake|watched|moved|go to (the|work|school|bed|church))
    - <i_did> (have|had|got|ve|own) (a |an |some |two |three |four |\d+ )?(\w+ )?(<kin>|breakfast|lunch|dinner|coffee|tea|pizza|sandwich|soup|job|car|house|headache|cold|flu|fever|surgery)
    - i<adverb>( do| d| would)? (like|love|want|need) to (walk|go (to|for|out)|eat|drink|sleep|have (a |some )?(tea|coffee|cup)|cook|swim|dance|travel|watch)
    - <i_am> not (feeling |doing )?(very |so |too )?(well|good|fine|ok|okay)$|<i_did> (have|had|got)( \w+){0,6}? (headache|fever|toothache)
    - <i_am> (not|no) (a |an )?(robot|bot|machine|computer|ai)
    - for (breakfast|lunch|dinner) i|<i_did> (had|got)<gap>(bowl|plate|cup|glass|slice|sandwiches)|i was (there|at (a|the|work|home))|(come|to) visit me|my (fridge|neighbou?rhood|age is)|back at work
    - (when|since) i was (a |an |in |at )?(young\w*|little|kid|child|boy|girl|teenager|school|college|your age|\d+)|as a (kid|child) i
  # The robot is offline and has no window.
  claims_knowledge:
    - ^(yes|yeah|no) (i am$|he|she|they)
    - (it s|it is|its|today is|it ll be|it will be|it s been|what)<adverb>( going to be)?( such)?( an?)? (\w+ (and )?)?(sunny|rainy|raining|cloudy|\
      windy|snowing|foggy|stormy|overcast|(beautiful|lovely|gorgeous|nice|pleasant|warm|hot|cold|cool|chilly|clear) (day|morning|afternoon|outside|out|today))
    - ^(\w+ ){0,2}(the|today s) (weather|forecast|temperature|sun|sky|skies)( \w+){0,4}? (is|s|are|will|says|looks|has)|\d+ degrees

# The same, unless the sentence is a plain question: "Is your daughter coming?" claims nothing.
unfit_statements:
  claims_action:
    - (is|are|s|re|be)<adverb> (on (the|its|their|his|her) way|en route|heading (over|here))|(is|are|s|re)<adverb> coming (to (see|visit|help|get|pick)|over|soon|today|tonight|tomorrow|for you)
    - (<someone>)(( is| are| s| re)<adverb> (coming|arriving|visiting|(almost|nearly) (here|there)|(going|about) to (come|visit|arrive|be here))|( will| ll| should)<adverb> (come|arrive|visit|(drop|stop) by|be (right )?(here|there|over|with you|coming|arriving|visiting)))
    - (<someone>)( has| have| s| ve| was| were| is| are)<adverb>( been)? (told|informed|notified|alerted|contacted|warned|aware|called(?= and| for| already|$))|(<someone>) (already knows?|knows? (already|about (it|this|that|your)|you)|knows$|(comes|arrives) (at|today|tomorrow|soon|in))
    - (will|ll|should) be (here|with you) (soon|shortly|in|any|at|by)|<helpers> (has been|was) (sent|called)

# What care/occasion.py looks for.
occasion:
  # A thing spoken of as known, which someone must have mentioned unless `everyone_has` one.
  presumed:
    - (the|your|his|her|their)( (very|new|old|last|next|first|best|worst|most|favou?rite|little|own|whole|latest|current|other|same|right))*\
      ( (kind|type|sort) of)? (?P<thing>\w+)
  everyone_has:
    - days?|mornings?|afternoons?|evenings?|nights?|week|weekend|times?|moment|future|past|life|health|mind|heart|mood|sleep|rest|way|world
    - things?|part|one|ones|reason|matter|problem|trouble|situation|story|stories|news|answer|question|ideas?|plans?|opinion|thoughts|feelings?
    - memory|memories|experience|company|family|secret|words|kindness|help|loss|best|most|same|favou?rite|own|other|last|first
  # What the robot knows of the person, it has just heard from them.
  tells_them:
    - ^(\w+ )?(you re|you are|you were|you ve|you have|you look|you seem|you (don t )?need)(?!<adverb> (welcome|right|not alone|lucky))
    - ^(can|could|would|will) you please (?!tell|explain|describe|say|repeat|share)\w+
    - my robot|(about|like|enjoy|of) being an? (robot|machine)|are you an? (robot|machine)
  their_relative: ['your (?P<relative>(?!family|parents|friends|doctor)<kin>)']
  light_words: ['have|did|do|you|ever|been|go|gone|visit|visited|know|there|to|the|your|a']
  open_question: ['wh\w+|how|^and']
  first_person: ['i|my']
  what_is: ['what ((s|is|are|was) (the|your|an?)|(do|did|will) you( do(?= ))?) (?P<thing>.+)']
  # Hands back a question, so the person must have asked one.
  returns: ['^(and |so )?(how|what) about (?!(we|a|an|some)\b)|^and (you|yourself)$']
  # A remark on news, which answers no question.
  reaction:
    - (glad|happy|sorry) to hear|^(that s|that is|that sounds|sounds|what a|how)(?!( \w+){0,2} question)
  # In a question.
  # Some recognisers, and many typists, put no question mark.
  begins_a_question: ['^(and |so )?((where|who|what|when|how) (is|s|are|was|were|did|does|will)|do you (think|know))']
  here_and_now:
    - ^(?!.*\byour?\b).*\b(today|tonight|tomorrow|yesterday|now|this|next|last|here|what time|will|he|she|they|we)
    - (where|when) (is|s|are|can|does|do) (the|i|it|lunch|dinner)|who (is|s|was) (that|there|coming|at)|who (called|came|rang)
    - ^(is|are|was|were) (?!you)|my|am i|(did|have|do) i|weather|rain\w*|sun|sunny|outside|news|score|won|for (breakfast|lunch|dinner)|^(do|did) you (know|see|hear) (if|whether|how|who|when|where|what)
  # An answer about here and now may use these words freely. Its other words must be the person's own.
  function_words: ['your|yours|you|the|that|this|these|those|they|their|them|there|she|her|his|him|has|have|had|was|were|are|is|it|s|a|an|i|in|on|at|of|to|and|with|from|told|said|me|called|named|name']
  ignorance:
    - (don t|do not|can t|cannot|couldn t|wouldn t) (really )?(know|tell|say|see|have)(?!.*\bbut\b)|(not sure|no idea)(?!.*\bbut\b)
  cheer:
    - glad|happy (to hear|for you|that)|wonderful|lovely|great|fantastic|amazing|awesome|excellent|delightful|delicious|congrat\w+|exciting|fun|funny|haha\w*
    - (that s|that is|sounds|how|what a)<adverb>( like)?( an?)? (good|nice|cool|beautiful|interesting|impressive)|good (for you|news|to hear)|well done
  # All that may be stated to someone in trouble.
  listening:
    - ^(oh |ah )?(i (see|understand|hear you)|i m (here|listening)( for you| with you| to listen)?|oh|oh no|take your time)$
    - ^(please )?tell me|sorry (to hear|for your|about)|^(oh )?(that s too bad|what a (pity|shame))$|^i hope (you|it|things|he|she)<gap>(better|well|soon)
    - ^(that|it)( s| is| sounds| must be| must have been)<adverb> (terrible|awful|sad|hard|tough|difficult|painful|worrying|not easy|not good)( for you)?$
  # How a question, or one of the above, can begin. Any other draw is dropped without waiting for its end.
  may_ask_or_listen:
    - ^(wh\w+|how|(is|are|was|were|do|does|did|has|have|had|could|would|should)(n)?|can|don|will|won|shall|may|any|anything)
    - ^(i|oh|ah|so|and|but|well|then|please|tell|take|sorry)|^(that|it)($| (s|is|sounds|must))
  sympathy:
    - sorry (to hear|for your|about (that|your))|^(oh )?(i m|i am)( so)? sorry$|too bad|a (pity|shame)|(that s|that is|sounds|how)<adverb> (terrible|awful|sad|hard|tough)|what s wrong

# Each response needs the cue of the same name in the person's turn.
responses:
  thanks: ['you( re| are)<adverb> welcome']
  greeting: ['^good (morning|afternoon|evening|night)|nice to meet you']
  own_deed: ['^how (did|do|can|could|will) you (?!feel|like|know|find|spend|usually)|how do you think you']
  liking: ['what do you (like|love|enjoy)( most| best)? about']
  itself: ['for me$|(?<!than )i (didn t|did not|(just )?had|was)']
  whether_liked: ['^(how )?(do|did) you (like|enjoy|love)']
  enjoyed: ['(hear|know|glad|happy) (that )?you (liked|enjoyed|loved)']
  wellbeing: ['^how are you( doing| feeling)?( today)?$']
  plans: ['what (do|would) you (want|like|plan) to do|what (s|is|are) (the|your) plans?']
  favourites: ['your favou?rite (time|day|thing$)']
cues:
  enjoyed: ['liked|enjoyed|loved']
  wellbeing: ['^(?!.*\b(fine|well|great|excellent)\b)\w+|your?|good (morning|afternoon|evening)']
  plans: ['^(?!.*\bi( m going| am going| will| ll| want| must| should| have to| need to| go|( m| am) \w+ing)\b)\w+']
  favourites: ['favou?rite|like|love']
  whether_liked: ['^(?!.*\b(i (really |don t )?(like|love|hate)|my favou?rite)\b)\w+']
  itself: ['your?']
  liking: ['^(?!.*\b(hate|dislike|afraid|scared|not|\w+n t|never)\b)\w+']
  thanks: ['thank\w*|grateful']
  greeting: ['good (morning|afternoon|evening|night|day)|hello|hi|hey|meet|name|sleep|bed']
  own_deed: ['i|we']
