# Rules for reminders, as regular expressions over lower-case words with no accents, in the format of
# ../care/commands.yaml. The examples in examples/ decide whatever these rules leave open. Model-written.

terms:
  remind: (a|re)?lembr|record|avis|acord|despert|alert
  noun: lembretes?|avisos?|alarmes?|despertador|temporizador
  set: poe|pon?ha|por|met[ae]r?|marca|marque|marcar|program[ae]r?|cri[ae]r?|faz|faca|fazer|ativ[ae]r?|ligu?[ae]r?|deix[ae]r?|agend[ae]r?|guard[ae]r?
  erase: apag(a|ue|ar)|cancel[ae]r?|desmar(ca|que|car)|tir[ae]r?|ris(ca|que|car)|anul[ae]r?|elimin[ae]r?|deslig(a|ue|ar)|remov[ae]r?|limp[ae]r?|esquec[ae]r?
  later: as|pelas|a (uma|meia noite|tarde|noite)|ao meio dia|amanha|hoje|logo|daqui|dentro de|de manha|todos os|todas as|(depois|antes) d[eoa]|quando (for|forem)
  # These can only be requests, unlike "lembra-me", which also means "it reminds me".
  asking: (?<!me )(?<!eu )(?<!que )(<remind>)e me(?! (la |ai )?(o|a|se|como|quem|qual|onde)\b(?! uma| meia| tarde| noite))|\
    (pode|podes|podia|podias|poderia|importa se de|capaz de|favor de) (me (<remind>)ar|(<remind>)ar me)(?! (o|se|como|quem|qual|onde)\b)|\
    (sera que|se) me (podes?|podias?) (<remind>)ar
  # What may stand before the verb of a request.
  polite: (nao )?(pode|podes|podia|podias|poderia|consegue|consegues|quer|queres|vai|vais|tem de|tens de|tem que|ha de|has de)|\
    (importa se|importas te|importava se|se importa|te importas|(e|es|era|eras|seria) capaz|(se )?fa(z|zes|ca|zia)( me)?( o)? favor|\
    nao (se|te) esquecas?|fica encarregad[oa]) de|(quero|queria|preciso|precisava|gostava|agradecia|agradeco|peco|pedia)( lhe| te)?( de)?( que| para)?|\
    (veja|ve)( la| bem)? se|(era|e) (so )?(para|que)|cont(o|ava) (consigo|contigo) para|para|se|tu|voce|depois|so|nao
  denial: nao|nada disso|errado|esta (mal|errado)|(percebeu|percebeste|ouviu|ouviste) mal|enganou se|enganaste te|enganei me|afinal|alias|\
    quer dizer|ou melhor|ou antes|minto|perdao|desculp[ae]|esper[ae]

# A turn with none of these words is no request, and costs nothing more.
topic:
  - (?!lembranc|recordac|(lembr|record|acord)(o|ei|ou|am|avam?(?! me)|amos)\b)(<remind>)\w*|esquec(er|a|e|as)|<noun>|agend\w+|apont\w+|anot\w+|nota|marcad[oa]s?|mar(ca|que|cou|caste)|sem efeito|cancel[ae]r?|desmar(ca|que|car)|anul[ae]r?|ris(ca|que|car)|apag(a|ue|ar)|recados?|toque|sinal|apitadela|cham(e|es|ar|asses?)|cham(as?|ava) me|me chamas?|deix\w+ (passar|faltar|perder)
# These are as common in other talk, so they count only beside a time or a delay.
topic_with_time:
  - diga|digas|diz|dizer|dizes|dissesse|toca|apit\w+|mand[ae]r?|mud[ae]r?|fal[ae] me
# The turn names reminders outright, so it is answered even if there are none.
named:
  - <noun>|(<remind>)\w*

# Wordings that need no likeness to the examples. The first that matches wins.
sure:
  change:
    - (mud[ae]r?|pass[ae]r?|adi[ae]r?|alter[ae]r?|tro(ca|que|car)|atras[ae]r?|adiant[ae]r?)( me| la| ai)* (o|esse|aquele)( meu)? (lembrete|aviso|alarme|despertador)( \w+)* para
  cancel:
    - (<erase>)(?<!esqueca)( me| la| ai| ja)*( todos)? (os?|esses?|aqueles?)( meus?)?( \w+)? lembretes?
  add:
    - (<asking>) (<later>|que (tenho|preciso))
    - (<asking>)( \w+){0,6}? (de|para) (me |nao )?(?!(ser|estar|ter|qualquer|quer|lugar|mulher)\b)\w*[aeio]r
    - nao (me deixes?( me)?|deixes? (me|que (eu )?me)) esquec(er|a)|nao (se|te) esquecas? de me (<remind>)ar
    - (<set>|quero|queria|preciso de)( me| la| ai)* (um|outro) lembrete
# The same for a new reminder, where the turn has a time or a delay.
sure_with_time:
  - <asking>|nao me deixes? (faltar|perder|passar)
# "O sino chama-me às sete" and "lembra-me de quando" only tell of something.
statement:
  - (^|(?<=; )|(?<=\be ))(([oa]|ess[ea]|est[ea]|aquel[ea])( meu| minha)? (?!(uma|meia|tarde|noite|rob\w+|filh[oa]|menin[oa])\b(?<!meu filho)(?<!minha filha))[a-z]+|isso|isto|el[ea]) (<remind>|cham)a(va)? me
  - (lembra|recorda) me (bem |sempre )?de (quando|como)
# Asks not to be reminded. Unless it resembles the examples, it counts only if it names one of their reminders.
declining:
  - nao me (<remind>|cham)es?|(nao (precisas?|e preciso|vale a pena|tem|tens|quero)|escusas?|deix[ae]|pare)( mais)?( de| que)? (me (<remind>|cham)(ar|es?)|(<remind>|cham)ar me)
  - nao (me )?(volt|torn)es? a (<remind>|cham)ar
# May be about a reminder, or about the visit or appointment itself. If it names a reminder, the robot asks.
calling_off:
  - nao me digas? nada|sem efeito
  - ((?<!ele )(?<!ela )(cancel[ae]|desmar(ca|que)|anul[ae]|ris(ca|que))|podes? (<erase>)|(esquec[ae]|apag(a|ue)|tir[ae])( la)? (aquilo|isso d[eoa]|o d[eoa]s?))\b(?!.*\b(disse|contei|sabe\w*)\b)
# A request that someone made in a story.
reported:
  - (?<!lhe )(?<!te )(dizia|(?<!eu )disse|disse (ao?|lhe)|pedia|pedi|pediu|falava|falou|gritava|gritou)( \w+){0,4}? ((<remind>|cham)[ae] me|me (<remind>|cham)[ae]|nao me deixes?)
# Asks about a medicine or means to change a dose, which the robot must decline even if a reminder is asked for too.
advice:
  - posso|devo|devia|podia tomar|sera|faz mal|fara mal|quant[oa]s?|achas?|aconselh\w+|ou nao|qual|quais|tomo|tomei
  - dobr\w+|a mais|de uma vez|caixa (toda|inteira)|(vou|quero) (tomar|deixar|parar)

# The words that make the request, which are no part of what it is about.
request:
  - ((<polite>),? )*(me )?(deix(e|es|a|ar|as)( me| que( eu)? me)? (esquec(er|a)( me)?|passar|faltar|perder))
  - ((<polite>),? )*(me )?(<set>|quero|queria|preciso de)( me| la| ai| aqui)*( o| um| outro)? (<noun>)( (para|a) (tocar|despertar))?
  - ((<polite>),? )*(me )?(d[aeo]r?|desse|dava|faz|faca|fazer)( me)?( la| ai)?( uma?)? (toque|sinal|aviso|lembrete|apito|apitadela)
  - ((<polite>),? )*((tom[ae]r?|tir[ae])( la| ai)? nota|(apont|anot|agend|regist)[ae]r?|(<set>|escrev[ae]r?)( me| la| ai)* na( sua| tua| minha)? agenda)( la| ai)?
  - ((<polite>),? )*(me (<remind>|cham)(a|as|e|es|ar|ares|ava|avas|asses?)|(<remind>|cham)(a|as|e|ar|ava|avas) m[eo]|ser (acordad|avisad|lembrad)[oa])
  - (um |o )?lembrete|(um |^)(alarme|despertador|aviso)(?= (para|as|a|ao|daqui)\b)
# The same, where the turn has none of those.
plain_request:
  - ((<polite>),? )*(me (diga|digas|diz|dizes|dizer|dissesses?|mand[ae]r?)|(diga|diz|dizes|dizer|mand[ae]r?|fal[ae])( me)?)
  - ((<polite>),? )*((<remind>|cham)(a|e|ar)(?! (se|te|de)\b)|toque|toca|apit[ae]|mar(ca|que|car)( me)?)
waking:
  - acord(a|as|e|es|ar|ava|asses?|ad[oa])|despert\w+

# Dropped from either end of a subject.
padding:
  - por favor|(se )?fa(z|zes|ca)( o)? favor|se (puder|puderes|nao (se|te) importa\w*|nao for (\w+ )?(macada|incomodo|pedir muito))|sim|esta bem|ta bem|pode ser|ok
  - (muito )?obrigad[oa]|ouviu|ouviste|ja agora|sem falta|outra vez|de novo|mais logo|mais tarde|logo|tambem|entao|olh[ae]|ouca|ouve|escut[ae]|pronto|ola|bom dia|boa (tarde|noite)
  - (o |oh )?(robo|robot)|^(o|oh) (menin[oa]|filh[oa]|querid[oa]|amig[oa])$|la|ai|ah|oh|e|mas|so|sempre|disso|disto|isso|isto|(de )?(uma|qualquer|alguma) coisa|(veja|ve) la|fica a [st]eu cargo|(faca|faz) me um favor|mais ou menos|<denial>
  - quando (for|forem|derem|chegar)( (a )?horas?)?|(quando )?(for|forem) (a )?horas?|cedo|cedinho|um (bocad\w+|pouco) antes|antes|a tempo|(n?a|a essa) (altura|hora)|por volta|ha de ser
# Dropped from its start, with "de", "para" and "por causa de".
lead_in:
  - (de )?(que )?(eu )?((tenho|preciso|hei) (de|que)|devo|quero|queria|sao horas de|(e|esta na) hora de)|(que )?(e|era) (para|pra)( eu)?|por causa|por via|sobre|acerca|(para|pra)( eu)?|de|porque|pois
# Talk of one's own memory, which explains the request and is not its subject.
aside:
  - cabeca (ja|nao|anda|esta)|(esta|minha) (cabeca|memoria)|esquec\w+|me passe|se me varr\w+|nao me lembro

# What may surround a corrected time, day or subject.
correcting:
  - <denial>|antes|melhor|prefiro|mud[ae]r?|pass[ae]r?|(eu )?(disse|queria dizer|quis dizer)
around_a_time:
  - <denial>|e|era|sao|eram|foi|seja|ser|pode|podia|fica|fique|poe|ponha|marca|marque|mud[ae]r?|pass[ae]r?|antes|melhor|prefiro|quero|queria|quis|dizer|disse|eu|mas|para|pra|isso|que|sim|so|talvez|ai|la|por|favor|olhe|olha|senhora?|obrigad[oa]|se|faz|d[aeo]|as?|o|bem|uma vez|ah|oh|entao|mesmo
# The whole turn says no, or gives the reminder up.
refusal:
  - ((ai|ah|oh|olh[ae]|entao|<denial>) )*(<denial>|nao (e|era|foi) (nada )?(isso|assim|disso)( que (eu )?(disse|pedi|queria))?|nao sei|nenhum)( nao| senhora?| obrigad[oa]| menin[oa])*
giving_up:
  - ((ai|ah|oh|olh[ae]|entao|pode|podes|<denial>) )*(deix[ae]r? (estar|la|ficar)|(<erase>)( la)?( isso| esse| o| tudo| esse lembrete| o lembrete)?|(ja )?nao (e preciso|quero|precisa|vale a pena|faz falta|interessa)( nada)?|(fica )?sem efeito)( la| isso| obrigad[oa]| por favor| deix[ae] estar)*
agreement:
  - ((sim|pois|isso|esse|claro|exato|certo|quero|pode|podes|ser|(<erase>)|o|e|la|mesmo|esta bem|por favor|se faz favor|obrigad[oa]|senhora?)( |$))+
no_subject:
  - ((de |e |para )?nada( de especial| em especial)?( |$)|(e )?so (para (saber )?)?(as horas|d?a hora|das horas|avisar|me avisar|o aviso))+
# After "De que quer que lhe lembre?", a turn that begins so is about something else.
changing_subject:
  - (eu |hoje |ai |olhe )*(estou|tou|sinto|sou|gosto|ando|doi|doem|tenho (fome|sede|frio|sono|calor|saudades?)|nao (?!\w+r\b)\w+|ate|adeus|ola|bom dia|boa (tarde|noite)|que (horas|dia)|cont[ae]|cant[ae]|diga|diz|fal[ae]|vamos)
# Straight after a reminder is noted, these do not take it back.
not_withdrawing:
  - (pode )?deix[ae]r?( \w+)*|nao sei|desculp[ae]|perdao|esper[ae]|afinal|alias|quer dizer
erasing:
  - <erase>|sem efeito|ja nao (precisas?|quero|e preciso)
everything: ['todos(?! os (dias|domingos|sabados))|tudo|ambos|os dois|os tres|(os|meus|esses|dos) (lembretes|avisos|alarmes)|mais nada|nenhum']
# Words of a request to cancel that do not say which reminder.
not_describing:
  - (<erase>)|<noun>|(<remind>)\w*|pode\w*|precis\w+|quero|queria|favor|aquel\w+|aquilo|esses?|isso|meus?|minhas?|mais|para|afinal|pedi|deix\w+|marc\w+|efeito|fica|olh[ae]|tinha|obrigad[oa]|nao|que|lhe|das|dos|por|uma|com|tem|tenho|seus?|suas?|hoje|amanha|dia|nada|esta|est[ea]s|sem|vai|vem|nos|nas|aos
