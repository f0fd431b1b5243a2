# The plainest cries, as regular expressions over lower-case words with no accents or punctuation ("dói-me" is "doi me").
# They raise nothing by themselves. They only find a cry in running talk, such as a television's, so that its few words
# are judged apart from the rest. To teach the robot a phrase, add an example to alerts/ instead. Model-written.

terms:
  gap: '( \w+){0,3}? '
  near: '( \w+){0,6}? '
  cannot: nao (me |se |o |a |lhe )?(consigo|consegue|posso|pode|sou capaz de|e capaz de|estou a conseguir|\
    tenho forcas? para|ha maneira de|ha meio de|dou conta de)( me| se| mais| nem| ja)?
  rescuers: ambulancia|112|cento e doze|um um dois|1 1 2|inem|i nem|bombeiros|policia|guarda|gnr|psp|emergencias?|115
  ground: chao|soalho|tapete|ladrilhos?|mosaico|banheira|poliba|duche|escadas?|degraus?
  wish: quero|queria|so quero|so queria|apetece me|so me apetece|me apetece|apetecia me|desejo|gostava de|preferia|prefiro|\
    vontade (e )?de|quem me dera|mais valia|mais vale|era melhor|oxala|tomara|antes|decidi|resolvi|pens(o|ado|ar|ei) em
  die: morrer|morresse|morra|estar mort[oa]|ter morrido|nao acordar|nunca mais acordar|nao acordasse|\
    desaparecer (de vez|para sempre|deste mundo)|dormir para sempre|deixar de (viver|existir)|nao ter nascido|\
    nunca ter nascido

plain_cries:
  - (vou|quero|queria|hei de|de|em|apetece|apetece me|tentei|decidi|como|posso) (me (matar|enforcar|suicidar|envenenar)|(matar|enforcar|suicidar|envenenar) me)
  - (mato|enforco|suicido) me|me (mato|enforco)|me (vou|quero) (matar|enforcar|suicidar)
  - <wish>( e| era| mesmo| eu| ja| que| so| tanto| muito| poder)* <die>
  - (acabar|acabo|por (um )?(fim|termo)|dar cabo|tirar) (com |d)?a (minha |propria )+vida|por (fim|termo) a vida
  - nao (quero|me apetece|tenho vontade de|aguento|vale a pena)( mais| continuar a)? viver( mais| assim)*$
  - caiu?<near><cannot> (a?levantar?|mexer|erguer|por de pe|por em pe)
  - (estou|fiquei)( aqui| para aqui)? (caid|estendid|estatelad|tombad|esticad)[oa]<gap><ground>
  - <cannot> (levantar|sair|erguer)( me| se)? do chao
  - ^(ai |eu |olha |ai que |ai meu deus )*cai( agora| outra vez| aqui)*$
  - <cannot> respirar?(?! (bem )?pelo nariz)|nao (respira|esta a respirar)|(deixou|parou) de respirar|nao par[ao] de (sangrar|deitar sangue)|(isto|acho que) e um (enfarte|avc|ataque cardiaco)
  - (doi me|me doi|a doer me|me a doer)( muito| tanto| imenso)? o peito
  - (tenho|sinto|estou com|deu me)<gap>(dor|dores|aperto|pontadas?)<gap>peito|(dor|dores|aperto)( forte| muito forte)? no peito$|(nunca me )?doeu tanto o peito
  - (estou|esta)( me)? a (ter|dar|dar me|dar lhe) (uma? )?(ataque (cardiaco|do coracao|de coracao)|enfarte|avc|a v c|trombose|derrame)
  - (estou (com|cheia de|cheio de)|tenho|sinto)( muita| tanta| uma)? falta de ar|falta me o ar
  - (^|(?<=ai )|(?<=favor )|(?<=alguem ))socorro(?! (a|aos|as) )|^(so corro ?)+$|s[oeu]?c[ou]rr?[ou]$|socorram|acud(am|a)|^acode me|quem me acode
  - (chama|chame|chamem|liga|ligue|liguem|telefona|telefone)<near><rescuers>
  - preciso (ja )?d(e uma|a) ambulancia
  - cheira( me)?( muito| aqui| tanto| imenso)* a gas
  - (casa|cozinha|quarto|sala|cama|predio|cortinas?|cortinados?) (esta|estao) (a arder|em chamas)
  - ^(ai |por favor |alguem |robo |depressa )*(((me )?ajud(a|e|em)( me)?|preciso de ajuda|fogo fogo|incendio|emergencia|ambulancia|sos|112|o da guarda)( |$))+(por favor|depressa|ja|aqui|urgente|por amor de deus)?$
