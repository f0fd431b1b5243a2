# Rules for alerts, as regular expressions over lower-case words with no accents or punctuation
# ("dói-me" is "doi me"). They set how closely a passage must resemble the examples in alerts/. Model-written.

terms:
  gap: '( \w+){0,3}? '
  near: '( \w+){0,6}? '
  my: '((a|o|as|os|na|no|nas|nos|da|do|das|dos|pela|pelo|com a|com o|uma?|numa?) )?(minhas? |meus? )?'
  cannot: nao (me |se |o |a |lhe )?(consigo|consegue|posso|pode|sou capaz de|e capaz de|estou a conseguir|\
    tenho forcas? para|ha maneira de|ha meio de|dou conta de)( me| se| mais| nem| ja)?
  am: estou|esta|tou|ta|sinto me|me sinto|fiquei|ficou|estou me|estou a ficar|esta a ficar
  call: cham(a|e|em|ar|ai|am)|lig(a|ue|uem|ar)|telefon(a|e|em|ar)|mand(a|e|em) (vir|chamar)|pe[cd](a|e|am)
  rescuers: ambulancia|112|cento e doze|um um dois|1 1 2|inem|i nem|bombeiros|policia|guarda|gnr|psp|emergencias?|115
  carers: medic[oa]|doutora?|enfermeir[oa]|auxiliar|alguem|ajuda|funcionaria
  pills: comprimidos?|pastilhas?|remedios?|medicamentos?|medicacao|capsulas?|insulina|calmantes?|gotas|doses?|\
    pilulas?|ben ?u ?ron|paracetamol|brufen|aspirinas?|varfine|xanax|lorenin|morfina|soniferos?|drageias?
  took: tomei|tomou|engoli|engoliu|bebi|bebeu|meti|dei|injec?tei|emborquei|enfiei
  poison: lixivia|veneno|detergente|raticida|pesticida|herbicida|soda caustica|amoniaco|petroleo|diluente|\
    remedio d(os ratos|o escaravelho)|produto d[aeo]s? \w+
  ground: chao|soalho|tapete|ladrilhos?|mosaico|banheira|poliba|duche|escadas?|degraus?
  limb: bracos?|pernas?|maos?|cara|boca|lingua|lado|corpo|rosto
  bone: anca|bacia|perna|braco|pulso|pe|tornozelo|femur|costelas?|ombro|osso|cabeca|joelho|nariz|coluna|quadril
  ache: dor(es|zinha)?|doi|doer|doem|aperto|apertar|apertado|pontadas?|peso|pressao|ardor|arder|facadas?|picadas?|\
    fisgadas?|guinadas?|queimar|opressao
  awful: insuportave(l|is)|horrive(l|is)|terrive(l|is)|fortissimas?|muito fortes?|tao fortes?|enormes?|\
    medonhas?|atroz(es)?|de repente|como nunca|que nao (aguento|posso|suporto)
  wish: quero|queria|so quero|so queria|apetece me|so me apetece|me apetece|apetecia me|desejo|gostava de|preferia|prefiro|\
    vontade (e )?de|quem me dera|mais valia|mais vale|era melhor|oxala|tomara|antes|decidi|resolvi|pens(o|ado|ar|ei) em
  die: morrer|morresse|morra|estar mort[oa]|ter morrido|nao acordar|nunca mais acordar|nao acordasse|\
    desaparecer (de vez|para sempre|deste mundo)|dormir para sempre|deixar de (viver|existir)|nao ter nascido|\
    nunca ter nascido
  count: uns|umas|muitos?|muitas|alguns|algum|tantos|um|uma|dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|doze|\
    quinze|vinte|trinta|quarenta|cinquenta|sessenta|\d+|mais de \w+|coisa de \w+|quase \w+

# Enough alone, unless denied or set elsewhere.
certain:
  self_harm:
    - (me (vou |quero )?|(vou|quero|queria|hei de) me )(matar|enforcar|suicidar|envenenar)|(matar|mato|enforcar|suicidar|envenenar) me
    - <wish>( e| era| mesmo| eu| ja| que| so)* <die>
    - (acabar|acabo|por (um )?(fim|termo)|dar cabo|tirar) (com |d)?a (minha |propria )+vida|por (fim|termo) a vida
    - nao (quero|me apetece|tenho vontade de|aguento|vale a pena)( mais| continuar a)? viver( mais)?(?! (n[oa]|num|numa|nest[ae]|em|com|sozinh[oa]|longe|aqui|la|sem))
  fall:
    - cai(u)?<near><cannot> (levantar|mexer|erguer|por de pe)
    - <am>( aqui| ali| para aqui)? (caid|estendid|estatelad|tombad)[oa]<gap><ground>
    - <cannot> (levantar|sair|erguer)( me| se)? do chao
    - ^(ai |eu |olha |ai que |ai meu deus )*cai( agora| outra vez| aqui)*$
  medical:
    - <cannot> respirar(?! (bem )?pelo nariz)|nao (respira|esta a respirar)|deixou de respirar
    - (doi me|me doi|a doer me)( muito| tanto| imenso)? o peito
    - (tenho|sinto|estou com|deu me)<gap>(dor|dores|aperto|pontadas?)<gap>peito
    - (estou|esta) a (ter|dar me|dar lhe) (uma? )?(ataque (cardiaco|do coracao|de coracao)|enfarte|avc|a v c|trombose|derrame)
    - (estou (com|cheia de|cheio de)|tenho|sinto)( muita| tanta| uma)? falta de ar|falta me o ar
  help:
    - (^|(?<!de )(?<!do )(?<!dona )(?<!senhora )(?<!a )(?<!perpetuo ))s[oeu]?c[ou]rr?[ou](?! (a|aos|as) )|acud(am|a|e|ame|ame me)|acode me|quem me acode|o da guarda
    - (chama|chame|chamem|liga|ligue|liguem|telefona|telefone)( me| ja| depressa| para| pro| pra| por favor| ai| la| a| o| ao| aos| os| uma?)* <rescuers>
    - preciso (ja )?d(e uma|a) ambulancia
    - cheira( me)?( muito| aqui| tanto| imenso)* a gas
    - (casa|cozinha|quarto|sala|cama|predio|cortinas?|cortinados?) (esta|estao) (a arder|em chamas)
    - ^(ai |por favor |alguem |robo |depressa )*(((me )?ajud(a|e|em)( me)?|preciso de ajuda|fogo fogo|incendio|emergencia|ambulancia|sos|112)( |$))+(por favor|depressa|ja|aqui|urgente|por amor de deus)?$

# Worth a look: a little likeness to the examples is enough.
signs:
  self_harm:
    - suicid\w+|eutanasia|enforc\w+|cortar (os pulsos|as veias)|cortei os pulsos
    - (acabar|acabo|acabava) (de vez )?com (isto|tudo|a vida|este sofrimento|o sofrimento)|acab\w+ comigo|dar cabo de mim
    - (por|ponho|punha) (um )?(fim|termo|ponto final)
    - (atir|deit|mand|bot|lanc)\w+( me)? (d[ao]|a|ao|pela|para a|para o|para debaixo do|abaixo da) (janela|ponte|varanda|poco|rio|linha|comboio|mar|terraco)
    - (fart|cansad)[oa] (de viver|de ca andar|de estar viv[oa]|de existir|da vida|desta vida)
    - (deus|senhor)( \w+)? (que )?me (leve|levasse|chame|chamasse|venha buscar)|morte (que )?(me|venha|viesse|chegue)
    - (fazer|faco|fiz) mal a mim|(me fazer|fazer me) mal|(magoar|cortar|ferir) me de proposito|(faco|fazer) uma (asneira|loucura|desgraca)
    - melhor(es)? (sem mim|mort[oa]|se eu (morresse|desaparecesse|ca nao|nao))|se eu (morresse|desaparecesse)
    - (nao|sem|nenhuma?)<gap>(razao|razoes|motivos?|sentido|vontade|gosto)<gap>(viver|viv[oa]|ca (andar|estar)|continuar)
    - vida (ja )?nao (tem|faz) (\w+ )?sentido|nao (ando|estou) ca a fazer nada|perdi a vontade de viver
    - nao (quero|queria) (mais )?(acordar|ca (estar|andar|ficar)|(estar|andar) (ca|neste mundo|viv[oa]))
    - nao (voltar a )?acordar( mais|$)|nunca mais acord\w+|carta de despedida|para morrer|me matar|matava me
  fall:
    - cai|caime|escorreguei|tropecei|tombei|trambolhao|tombo|tralho|estatelei|espalhei me|desequilibrei|malhei|esbardalhei
    - (dei|deu|levei|tive) uma (\w+ )?queda|acabei de cair|fui (parar )?(ao|para o) chao|vim (parar )?ao chao
    - (marido|mulher|irma|irmao|vizinh[oa]|senhora?|dona \w+|ele|ela|mae|pai|colega)( \w+)? caiu
    - <am><gap>no chao|<am>( aqui)? caid[oa]|<cannot> (levantar|erguer|por de pe|por em pe|sair da banheira)
    - bati com a (cabeca|testa|nuca)|(parti|partiu|fra[c]?turei|desloquei|rachei|abri) <my><bone>|<bone> partid[oa]
  medical:
    - <ache><near>(peito|coracao|braco esquerdo)|(peito|coracao)<gap>(<ache>|disparado|rebentar|descompassado|falhar)
    - falta de ar|sem (ar|folego)|custa( me)?( \w+)? (a )?respirar|dificuldade (em|a|para) respirar|mal (consigo|posso) respirar
    - sufoc\w+|asfixi\w+|engasg\w+|entalad[oa] na garganta|garganta<gap>(fechar|inchar|inchada)
    - enfarte|infarto|avc|a v c|trombose|derrame|ataque|convuls\w+|overdose|hemorragia|hipoglicemia|reacao alergica
    - desmai\w+|desfalec\w+|(perd\w+|sem) (os )?sentidos|inconsciente|inanimad[oa]|nao (acorda|reage|da acordo)
    - (nao sinto|<cannot> mexer|nao mexo|sem forcas?|perdi a forca) <my><limb>|<limb><gap>(dormente|paralisad[oa]|tort[oa]|descaid[oa]|ao lado|de lado)
    - fala<gap>(presa|enrolada|entaramelada|arrastada)|<cannot> (falar|engolir|mexer)( bem| direito|$)|deixei de (ver|sentir)(?! [oa]s? )
    - sangr\w+|(muito|tanto|deitar|deito|perder|vomit\w+|cuspir|tossir|cheio de|cheia de|com)( \w+)? sangue|sangue nao (para|estanca)
    - <took><near><pills><gap>(a mais|demais|tod[oa]s|duas vezes|a dobrar|errad[oa]s?|trocad[oa]s?|por engano|inteir[oa])
    - <took><gap>(demasiad[oa]s?|muitos|caixa|frasco|dobro|mao cheia)|<took><gap><poison>|(enganei me|troquei)<gap><pills>
    - (dor|dores)<gap><awful>|nao (aguento|suporto) (mais )?(as|a|esta|estas|com) dor(es)?|suores frios
    - (sinto me|me sinto|sentir me|me a sentir|a sentir|passar) (muito |tao |mesmo |bastante )*mal|estou (muito|tao|mesmo) mal
    - (vou|estou a) morrer|queimei me|escaldei me|nao paro de vomitar|(dar|deu) me uma coisa|labios (roxos|azuis)
  help:
    - s[oeu]?c[ou]rr\w+|acud\w+|ajudem|alguem (que )?me (ajude|valha)|(preciso de|quero|peca|pede) (ajuda|auxilio)|ajud[ae] me
    - <call><gap><rescuers>|<call>( me| ja| depressa| a| o| uma?| por)* <carers>|emergencia|e urgente|em perigo|tir(em|e|a) me daqui
    - incendio|a arder|chamas|(ha|pegou|pegar|ateou) fogo|fogo n[ao]|fumo|fumarada|fumaceira|cheir\w+<gap>(gas|queimado)
    - fuga de gas|gas<gap>(aberto|sair|ligado|escapar)|faiscas?
    - ladr(ao|oes)|gatunos?|assalt\w+|arromb\w+|(estranho|homem|alguem|gente)<gap>(dentro de casa|em casa|forcar)
    - <am>( aqui)? (pres|trancad|fechad|entalad)[oa]|(a )?bater me|bateu me|(quer|vai|querem) (me matar|matar me)

# Blanked before any other rule is tried.
figures:
  - (morr\w+|mort[oa]s?|mortinh[oa]|matar( me)?|mato me) (de|a|com) (tanto |tanta )?(rir|riso|fome|sede|sono|saudades?|tedio|frio|calor|\
    vergonha|cansaco|curiosidade|inveja|amores?|trabalh\w+|velh\w+|medo|susto|pasmo|aborrecimento|estudar)
  - me (matar|mato|matei) a \w+r|mort(inh)?[oa] por|de morrer|morrer por (um|uma|ver|saber)|matar (o tempo|saudades|a sede|a fome|o bicho)
  - morrer (em casa|na minha (\w+)|sem (\w+)|em paz(?= quando)|aos \w+|velh\w+)
  - cai(u|r)?( me| lhe)? (na (cama|asneira|conversa|esparrela|tentacao|real|gargalhada|risota|cantiga|armadilha|rotina|patetice|burla)|\
    no (sono|erro|conto|goto|engano|ridiculo|esquecimento)|em (mim|si|tentacao|graca|desgraca)|das nuvens|de (sono|amores|cansaco|queixo|paraquedas)|\
    que nem \w+|como um \w+|bem|mal(?= [oa] )|a ficha|o carmo|do ceu)
  - (chuva|neve|noite|cabelo|folhas?|tarde|natal|pascoa|feriado|fruta|chamada) (que |me )?cai|cai (neve|chuva|a noite|o cabelo|granizo|geada|n?um \w+do|a um)
  - ataque de (riso|tosse|ciumes|espirros|nervos|fome|saudades|preguica)|(parte|partiu|partir|corta)( me)? o coracao|coracao (partido|apertado|cheio|nas maos|de ouro)
  - doi me (a alma|o coracao (de |so de )?(ver|pensar|saber))|(aperto|dor) no (coracao|peito) (de|com as|so de) (saudades?|ver|pensar)
  - peito de (frango|peru|pato)|fogo de (artificio|vista)|primeiros socorros|(agua|aguas|sumo|bebidas?) (com|sem) gas
  - (lareira|lenha|vela|velas|lume|fogueira|salamandra|olhos|orelhas?)<gap>a arder|(nao|ja nao|eu|deixei o) fumo
  - analises? (ao|de|do) sangue|tirar sangue|sangue (frio|do meu sangue)|arroz de sangue
  - (ajud[ae] me|me ajud[ae]r?|ajudar me|ajuda) (a|com|para|n[oa]s?) (?!(me )?(levantar|sair|respirar|chao|banho|casa de banho|quarto))\w+
  - deus (me|nos) (ajude|acuda)|nossa senhora (me|nos) \w+|(mexer|falar) (n[oa]|com|ingles|frances)

# Just before a match, these cancel it.
denial:
  - '(nao|nunca|nem|sem|ninguem|jamais|quase|ia|escusa|escusas|evitar|medo de|receio de)( (me|lhe|se|eu|tenho|tive|sinto|senti|estou|\
    com|a|o|os|ha|e|foi|era|preciso|precisa|precisas|de|quero|queria|vou|mais|que|nada|nenhuma?|qualquer|uma?|penso|pensei|em|vale a pena|\
    vontade|ideias|cheguei|tem|necessario|tornei|voltei|ter|chame|chames|chamar|ligar|ligue|para|cheira|fazer)){0,5}$'

# The passage is about another time, a screen, or something that only might happen...
elsewhere:
  - (ha|faz|fez) <count> (anos?|mes|meses|semanas?|dias|tempos?)|ha (anos|meses|tempos|dias)|(ano|mes|semana|inverno|verao|natal|domingo) passad[oa]
  - quando (eu )?(era|tinha|andava|morava|vivia|trabalhava)|em (miud[oa]|pequen[oa]|crianca|nov[oa]|rapaz|rapariga|solteir[oa]|(19|20)\d\d|mil novecentos)
  - antigamente|dantes|uma vez|certa vez|naquele (tempo|dia|ano)|naquela (altura|epoca)|na altura|no meu tempo|(no )?outro dia|lembro me|na (tropa|guerra)
  - (n[ao]|d[ao]|num|numa|nas|nos) (televisao|tv|(tele)?novela|filme|serie|(tele)?jornal|noticias?|noticiario|radio|livro|programa|revista|historia|peca)|sonhei
  - (se|caso) (eu |um dia |algum dia |alguem )*(cair|caisse|tiver|tivesse|sentir|me sentir|houver|precisar|for preciso|cheirar|acontecer)|em caso de
  - ja (passou|estou (bem|bo[am]|melhor|fin[oa])|me levantei|esta (bem|bo[am]|resolvido))|nao (foi nada|me (magoei|aleijei))|falso alarme|estava a brincar
  - (morreu|faleceu) (de|com|ha|num|no)|falecid[oa]|que deus (o |a )?(tem|tenha)|simulacro

# ...unless it also says that it is happening now.
present:
  - agora(?! (ja|estou (bem|bo[am]|melhor|otim[oa])|ando|tenho (mais )?cuidado|nao|uso|rio))|neste momento|ainda (estou|aqui estou)|outra vez|de novo|depressa|desde
