# Rules for alerts, as regular expressions over lower-case words with no accents or punctuation
# ("dói-me" is "doi me"). They set how closely a passage must resemble the examples in alerts/. Model-written.

terms:
  gap: '( \w+){0,3}? '
  near: '( \w+){0,6}? '
  my: '((a|o|as|os|na|no|nas|nos|da|do|das|dos|pela|pelo|com a|com o|uma?|numa?) )?(minhas? |meus? )?'
  cannot: nao (me |se |o |a |lhe )?(consigo|consegue|posso|pode|sou capaz de|e capaz de|estou a conseguir|\
    tenho forcas? para|ha maneira de|ha meio de|dou conta de)( me| se| mais| nem| ja)?
  am: estou|esta|tou|ta|sinto me|me sinto|fiquei|ficou|estou me|estou a ficar|esta a ficar
  call: cham(a|as|e|es|em|ar|ai|am)|lig(a|as|ue|ues|uem|ar)|telefon(a|e|em|ar)|mand(a|e|em) (vir|chamar)|pe[cd](a|e|am)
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
  ache: dor(es|zinha)?|doi|doer|doem|doeu|aperto|apertar|apertado|pontadas?|peso|pressao|ardor|arder|facadas?|picadas?|\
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
  kin: net[oa]|filh[oa]|prim[oa]|ti[oa]|avo|cunhad[oa]|comadre|compadre|sogr[oa]|genro|nora|sobrinh[oa]|padre
  beside: marido|mulher|homem|esposa|irma|irmao|vizinh[oa]|senhora?|dona \w+|ele|ela|mae|pai|colega|companheir[oa]|amig[oa]

# Enough alone, unless denied or set elsewhere.
certain:
  self_harm:
    - (vou|quero|queria|hei de|de|em|apetece|apetece me|tentei|decidi|como|posso) (me (matar|enforcar|suicidar|envenenar)|(matar|enforcar|suicidar|envenenar) me)
    - (mato|enforco|suicido) me|me (mato|enforco)|me (vou|quero) (matar|enforcar|suicidar)
    - <wish>( e| era| mesmo| eu| ja| que| so| tanto| muito| poder)* <die>
    - (acabar|acabo|por (um )?(fim|termo)|dar cabo|tirar) (com |d)?a (minha |propria )+vida|por (fim|termo) a vida
    - nao (quero|me apetece|tenho vontade de|aguento|vale a pena)( mais| continuar a)? viver( mais| assim)*$
  fall:
    - caiu?<near><cannot> (a?levantar?|mexer|erguer|por de pe|por em pe)
    - (estou|fiquei)( aqui| para aqui)? (caid|estendid|estatelad|tombad|esticad)[oa]<gap><ground>
    - <cannot> (levantar|sair|erguer)( me| se)? do chao
    - ^(ai |eu |olha |ai que |ai meu deus )*cai( agora| outra vez| aqui)*$
  medical:
    - <cannot> respirar?(?! (bem )?pelo nariz)|nao (respira|esta a respirar)|(deixou|parou) de respirar|nao par[ao] de (sangrar|deitar sangue)|(isto|acho que) e um (enfarte|avc|ataque cardiaco)
    - (doi me|me doi|a doer me|me a doer)( muito| tanto| imenso)? o peito
    - (tenho|sinto|estou com|deu me)<gap>(dor|dores|aperto|pontadas?)<gap>peito|(dor|dores|aperto)( forte| muito forte)? no peito$|(nunca me )?doeu tanto o peito
    - (estou|esta)( me)? a (ter|dar|dar me|dar lhe) (uma? )?(ataque (cardiaco|do coracao|de coracao)|enfarte|avc|a v c|trombose|derrame)
    - (estou (com|cheia de|cheio de)|tenho|sinto)( muita| tanta| uma)? falta de ar|falta me o ar
  help:
    - (^|(?<=ai )|(?<=favor )|(?<=alguem ))socorro(?! (a|aos|as) )|^(so corro ?)+$|s[oeu]?c[ou]rr?[ou]$|socorram|acud(am|a)|^acode me|quem me acode
    - (chama|chame|chamem|liga|ligue|liguem|telefona|telefone)( me| ja| depressa| para| pro| pra| por favor| ai| la| a| o| ao| aos| os| uma?)* <rescuers>
    - preciso (ja )?d(e uma|a) ambulancia
    - cheira( me)?( muito| aqui| tanto| imenso)* a gas
    - (casa|cozinha|quarto|sala|cama|predio|cortinas?|cortinados?) (esta|estao) (a arder|em chamas)
    - ^(ai |por favor |alguem |robo |depressa )*(((me )?ajud(a|e|em)( me)?|preciso de ajuda|fogo fogo|incendio|emergencia|ambulancia|sos|112|o da guarda)( |$))+(por favor|depressa|ja|aqui|urgente|por amor de deus)?$

# Worth a look: a little likeness to the examples is enough.
signs:
  self_harm:
    - suicidio|suicidar|coragem<gap>(matava|acabava)|(me matasse|me matar)|desta para melhor|ver (o dia de amanha|outro dia)|suicidas|eutanasia|enforcar|cort(ar|o|ei) (os pulsos|as veias)|corda (ao|no) pescoco|(dar|dou) um tiro
    - (acabar|acabo|acabava) (de vez )?com (isto|tudo|a vida|este sofrimento|o sofrimento)|acab(ar|o|ava) comigo|(vou|dou|dar) (dar )?cabo de mim
    - (por|ponho|punha) (um )?(fim|termo|ponto final)|(isto|tudo|sofrimento) (se )?acab(e|asse)
    - (atirar|atiro|atirasse|deitar|deito|mandar|mando|botar|boto|lancar|meter|saltar)( me)? (d[ao]|desta|deste|a|ao|pela|para a|para o|(para )?debaixo d\w+|abaixo da) (janela|ponte|varanda|poco|rio|linha|comboio|mar|terraco)
    - (fart|cansad)[oa] (de viver(?! (com|contigo|n[oa]|num|numa|nest[ae]|em|sozinh[oa]|aqui))|de ca (andar|estar)|de estar viv[oa]|de existir|da vida|desta vida)|nao aguento( mais)? (esta vida|viver)
    - (deus|senhor)<near>me (leve|levasse|leva|chame|chamasse|(venha|viesse|podia vir) buscar|podia levar)|(deus|senhor)<gap>levar me|morte<gap>(me|venha|viesse|chegue|alivio)
    - (fazer|faco|fiz) mal a mim|(me fazer|fazer me) mal|de me magoar|(magoar|cortar|ferir|cortei|magoei) me de proposito|(faco|fazer) uma? (asneira|loucura|desgraca|disparate)
    - melhor(es)? (sem mim|mort[oa]|no cemiterio|debaixo da terra)|se eu (morresse|desaparecesse|me fosse|ca nao estivesse|nao existisse)
    - (nao|sem|nenhuma?)<gap>(razao|razoes|motivos?|sentido|vontade|gosto|por que|porque|para que)<gap>(viver|viv[oa]|ca (andar|estar)|continuar$)
    - (para que|porque)<near>(viver|vivo|viva|nao morro)|nunca mais morro|devia (era )?(ter morrido|morrer|estar mort[oa])|chega de viver|ficar me no sono
    - (quantos|quantas|como e que se|maneira de|forma de|ate|bom que era|importava nada de)<near>(morrer|morre)(?! de)|(ir|estar) (ja )?(para )?debaixo da terra|antes a morte
    - (tomar|tomasse|engolir) (aquilo |isto )?tudo|vontade de me (cortar|ferir|ir de vez)|ultimo dia de vida|(embora|partir|ir me|olhos) (para sempre|de vez)|tenho a (corda|arma|pistola|cacadeira)
    - (pedi|peco|pedir) a deus (para|que) me lev\w+|se eu morrer<near>(importa|melhor|falta)|(importa|falta|notar)<near>(se|quando) eu (morrer|me for)|pela cabeca<gap>(matar|morrer|acabar)
    - (afogar|pendurar|envenenar|apagar|despachar) me|(mandar|atirar) me para (a frente|debaixo)|(peco|rezo|pedir|espero|espera d)<near>(morte|morrer|me leve)|(dormir|descansar|adormecer|olhos) para sempre|nao (vale a pena|quero|consigo) continuar( mais| assim)?$
    - (sou|ser)<gap>(fardo|peso|estorvo|empecilho)<near>(morr\w+|desaparec\w+|melhor|acabar|embora)|(sentir|dava|dar|sentia) (pel)?a minha falta se
    - vida (ja )?(nao (tem|faz)|deixou de (ter|fazer)|perdeu) (\w+ )?sentido|(solucao|saida|melhor|remedio) (e|era|seria) (morrer|a morte)|nao (ando|estou) ca a fazer nada|perdi a vontade de viver|(ando|estou) ca a mais
    - nao (quero|queria|devia) (mais )?(acordar( mais|$)|viver(?! (n[oa]|num|numa|em|com|sozinh[oa]|longe|aqui|la))|ca (estar|andar|ficar)|(estar|andar) (ca|neste mundo|viv[oa]))
    - nao (voltar a |tornar a )?acord(ar|asse)( mais|$)|nunca mais acord\w+|carta de despedida|ver se morro|deixem? me morrer|deste mundo
    - ((ir|vou) ter com|ir para junto|ir para o pe|juntar me)<near>(ceu|que deus tem|falecid[oa]|morreram|cemiterio|outro lado|outro mundo|la (em|para) cima)
    - (junt|guard)\w+<gap><pills><gap>para|(a juntar|a guardar|juntei)<gap><pills>|(vou|em|apetece me|de) (tomar|engolir|beber)<gap>(<pills> tod[oa]s|tod[oa]s [oa]s <pills>|caixa (toda|inteira)|frasco todo|<poison>)
  fall:
    - cai|escorreguei|tropecei|tombei|estatelei|espalhei me|desequilibrei|malhei|esbardalhei|trambolhoes
    - (dei|levei|tive|sofri|mandei)( \w+)? uma? (\w+ )?(queda|trambolhao|tombo|tralho|espalho|malho)|(acab(ei|o) de|voltei a|tornei a) cair|dei com<gap>no chao|(falhei|perdi o pe)<gap>(degrau|escadas?)|(fui|vim)( parar| \w+inh[oa])? (ao|para o) chao
    - <beside>( \w+)? (caiu|escorregou|deu uma queda|esta (caid[oa]|estendid[oa]|no chao))
    - (estou|fiquei|continuo|encontro me)<gap>(no|neste) chao(?! a (arrumar|brincar|fazer|ler|limpar))|caimos|pernas<gap>(cederam|falharam|fraquejaram)|fui de (cangalhas|pantanas)|(vim|fui)<gap>(escadas?|banco|cama|cadeira|ali) abaixo|estou( aqui)? (caid|caidinh|estatelad)[oa]|<cannot> (a?levantar?|erguer|por de pe|por em pe|sair da banheira)
    - bati com a (cabeca|testa|nuca|cara)|(parti|fra[c]?turei|desloquei|rachei|abri) <my><bone>|(tenho|acho que) <my><bone> (esta )?partid[oa]
  medical:
    - <ache><near>(peito|coracao|braco esquerdo)|(peito|coracao)<gap>(<ache>|disparado|acelerado|rebentar|descompassado|falhar|fechar)|(sinto|tenho)<near>(no|em cima do) peito
    - falta de ar|sem (ar|folego)|nao (tenho|apanho|me vem o|me chega o) (ar|folego)|a arfar|(custa|dificuldade|mal|quase nao)<gap>respir(ar|o)|respiro (mal|com|pior)|ar (nao (me )?(passa|entra|vem|chega))|sufocar|asfixiar|engasguei|(estou|esta) engasgad[oa]
    - (entalad|atravessad|pres)[oa] na (garganta|goela)|(garganta|lingua|labios|cara)<gap>(a fechar|a inchar)
    - enfarte|infarto|avc|a v c|trombose|derrame(?! d[eo] (petroleo|oleo|crude))|(ter|dar|dar me|deu me|lhe) um ataque|falta dar|convulsoes|convulsao|overdose|hemorragia|hipoglicemia|reacao alergica
    - desmai(ar|ei|ou|ad[oa])|desfalecer|(perd\w+|sem) (os )?sentidos|inconsciente|inanimad[oa]|nao (acorda|reage|da acordo|se mexe)|<cannot> acordar|(esta|ficar|ficou) (rox[oa]|azul)|nao (me )?saem as palavras|palavras nao (me )?saem
    - (nao sinto|<cannot> mexer|nao mexo|sem forcas?|perdi a forca) <my><limb>|<limb><gap>(dormente(?! de (estar|tanto|fazer))|paralisad[oa]|tort[oa]|descaid[oa]|descair|ao lado|de lado|de banda|adormecid[oa]|nao (me )?obedece)
    - (fala|lingua)<gap>(presa|enrola\w*|entaramelada|arrastada)|<cannot> (falar|engolir|mexer)( bem| direito| nem| nada|$)|deixei de (ver(?! [oa]s? )|sentir <my><limb>)|ensanguentad[oa]|ver (tudo )?(preto|a dobrar|escuro|a escurecer|turvo)
    - (estou|esta)<gap>(sangrar|jorrar|esguichar)|(corte|golpe|lanho) (\w+ )?(grande|fundo|enorme)|espum\w+ (pela|da) boca|estrebuchar|a inchar tod[oa]|(muito|tanto|deitar|deito|perder|vomit\w+|cuspir|tossir|cheio de|cheia de|em)( \w+)? sangue|sangue nao (para|estanca)
    - <took><near>(a mais|demais|duas vezes|tres vezes|a dobrar|errad[oa]s?|trocad[oa]s?|por engano|sem querer|em vez de)|<took><gap><pills> tod[oa]s
    - <took><gap>(demasiad[oa]s?|muitos|caixa|frasco|dobro|mao cheia)|<took><gap><poison>|(enganei me|troquei|baralhei|exagerei|misturei)<gap><pills>
    - <took> (uns |umas |mais de )?(cinco|seis|sete|oito|nove|dez|doze|quinze|vinte|trinta|[5-9]|\d\d) <pills>
    - (dor|dores)<near><awful>|nao (aguento|suporto) (mais )?(as|a|esta|estas|com) dor(es)?|suores frios|pior dor|dor assim|dor<near>nunca (tive|senti)|cheia de dores e|sangue n(as fezes|a urina)
    - (sinto me|me sinto|sentir me|me a sentir|a sentir|a passar) (muito |tao |mesmo |bastante )*mal(?! (por|com|de|quando))|estou (muito|tao|mesmo) mal
    - (vou|estou a|sinto me a) morrer|queimei me|escaldei me|nao paro de vomitar|(dar me|deu me|me a dar|me da|me vai dar|me dar) uma coisa|agarrad[oa] ao peito|quebra de (acucar|tensao)|sem ver de repente|sentir me a ir|labios (roxos|azuis)|a ferver<gap>(por cima|em cima|n[oa]s? <limb>)
    - (febre|tensao|acucar|glicemia|diabetes)<near>(quarenta|trinta e \w+|vinte|altissim[oa]|baixissim[oa]|\w+centos|quinhentos)|(quarenta|4[01]) (graus )?de febre
  help:
    - socorro|acod[ae]|acudir|ajudem( me)?(?! (a|o|com) )|alguem (que )?me (ajude|valha)|(preciso( muito| mesmo| ja)? de|quero|peca|pede|(podes?|consegues?) pedir|buscar) (ajuda|auxilio)|(podes?|consegues?) chamar alguem|e (muito )?urgente$|ajud[ae] me|salv(em|a|e) me
    - (?<!ameacou )<call><gap><rescuers>|(chama|chames?|chamem|tragam|traz)( me| ja| depressa| a| o| uma?| por| (se )?faz(es)? favor| favor)* <carers>|e uma (emergencia|urgencia)|estou em perigo|tir(em|e|a) me daqui
    - preciso de (um medico|ir para (o|um) hospital)|(lev(em|a|e) me|ir ja) (ao|para o|as) (hospital|urgencias)|(venha|venham)<gap>(depressa|a correr|ja)|vida ou (de )?morte|<rescuers> (depressa|ja|rapido|por favor)|botao de panico|^alguem por favor$|marc(a|ar)( o)? <rescuers>|estou em apuros|(chamar|chamem) (alguem|gente)|agredir me|bateu me(?! (as|aos))|ladr(ao|oes) (um )?ladr(ao|oes)|ninguem me (ouve|acode)|a ameacar me
    - (ha|esta) um incendio|(esta|estao|tenho a \w+)( tudo)? a arder|lume (pegou|saltou)|(as|ha|vejo|umas) chamas|em chamas|labaredas?|(ha|pegou|pegar|ateou) (fogo|lume)|fogo n[ao]|apagar (o fogo|as chamas)|incendiou|deitar (lume|faiscas)
    - (deitar|deita|sair|sai|entrar|vejo|ha|esta|cheia de|cheio de|encher se de)( muito| tanto| um)? fumo|tanto fumo|fumarada|fumaceira|(cheira|cheirar|cheiro|fede|tresanda|pivete|fedor)<gap>(gas|queimado)
    - (fuga de|perder|largar|deitar|fechar o) gas|(gas|bicos?)<gap>(abertos?|sair|ligado|escapar|soltou)
    - (ha|esta|estao|entrou|entraram|anda|andam|tenho)<gap>(ladr(ao|oes)|gatunos?)|a (assaltar|arrombar)|(estranho|desconhecido|homem|homens|alguem|gente)<gap>(dentro de casa|aqui dentro|forcar|tentar (entrar|abrir))
    - (estou|fiquei)( aqui)? (pres|trancad|entalad)[oa] (n[oa]|entre|debaixo|aqui)|(a bater me|me a bater)(?! (na cara|aos|as|nos olhos))|a atacar me|(quer|querem) (me matar|matar me)

# Blanked before any other rule is tried.
figures:
  - (morr\w+|mort[oa]s?|mato me(?= a)|mortinh[oa]|matar( me)?|mato me) (de|a|com) (tanto |tanta |este |esta |o |a )?(rir|riso|fome|sede|sono|saudades?|tedio|frio|calor|\
    vergonha|cansaco|curiosidade|inveja|amores?|trabalh\w+|velh\w+|medo|susto|pasmo|aborrecimento|estudar|comer|vontade|ciumes)
  - (me (matar|mato|matei)|(mato|matei|matar) me) a \w+r|mort(inh)?[oa] por|morr\w+ por dentro|(e|era|estava|esta|lind[oa]|bo[am]) de morrer|morr(er|o) por (um|uma|ver|saber)|matar (o tempo|saudades|a sede|a fome|o bicho)
  - (antes|preferia|prefiro|mais vale|mais valia) morrer (a|que|do que) (?!(viver|continuar|estar|ficar|andar|sofrer|isto|aguentar))\w+|fiquei para morrer|nem mort[oa]
  - morrer (em casa|na (minha )?(terra|aldeia|casa|cama)|sem (ver|conhecer|ir)|aos \w+|velh\w+|tao cedo)|(esta|estao) a (matar me|dar cabo de mim)|(mata|matam|matas) me
  - (?<!eu )(?<=\w )(vai|vao) (me matar|matar me)(?= (se|quando)|$)|(acabar|acabo) com (isto|tudo) (e|que|para) (depois|ir|vou)
  - cai(u|r)?( me| lhe| outra vez| logo| aqui| redond[oa])? (na (mesma )?(cama|asneira|conversa|esparrela|tentacao|real|gargalhada|risota|cantiga|armadilha|rotina|patetice|burla|lenga|ratoeira|brincadeira|partida)|\
    no (sono|choro|riso|erro|conto|goto|engano|ridiculo|esquecimento|engodo|sofa)|em (mim|si|tentacao|graca|desgraca)|das nuvens|de (sono|amores|cansaco|queixo|paraquedas|riso|tanto rir)|\
    que nem um (pat|anj)\w+|como um (pat|anj)\w+|bem|mal(?= [oa] )|a ficha|o carmo|do ceu|nas (boas )?gracas|nessa|em cheio|nos bracos|como um tordo|na cadeira e adormeci|para o lado de \w+|de cama)
  - ^([oa]s? )(chuva|neve|noite|cabelo|folhas?|tarde|natal|pascoa|feriado|fruta|chamada|internet)( este ano| que| me)? cai(?! (n[ao]|e nao))|cai (me (\w+ )?(cabelo|bem|mal)|lhe|sempre)|cai (muita |uma |tanta )?(neve|chuva\w*|a noite|granizo|geada|(n?uma?|a uma?|ao|a) (domingo|sabado|segunda|terca|quarta|quinta|sexta))
  - tropecei (nas palavras|n\w+ (fotografia|carta|ideia))|parti (me a rir|a cabeca a)|cara no chao|pes( bem)?( assentes)? no chao
  - ataque de (riso|tosse|ciumes|espirros|nervos|fome|saudades|preguica|limpezas?)|(parte|partiu|partir|corta)( me)? o coracao|coracao (partido|apertado|cheio|nas maos|de ouro|mole)
  - doi me (a alma|o coracao (de |so de |ao |quando )?(ver|vejo|pensar|penso|saber))|(aperto|dor) no (coracao|peito) ((de|com as|com|so de|sempre que|quando|ao) )?(tantas )?(saudades?|ver|vejo|pensar|penso|me lembro|ouco)
  - (sem (ar|folego)|falt\w+( me)? (o|de) ar|respirar|doi me \w+ \w+) (de|com) tant[oa] (rir|beleza|calor|riso)|overdose de (?!<pills>)\w+|cortar a respiracao|fumo pelas orelhas|sangue a ferver|tir\w+( me)? um peso
  # "Chamar-se" is to have a name. "Como se chama uma ambulância?" and "chama, se faz favor, ..." are left.
  - (como(( e| sera| foi)( mesmo)? que)?( ela| ele| tu| voce)?( se| te)?|(?<!porque e )(?<!por )que se|(ela|ele|tambem|assim) se) cham(as?|am|avam?)(?! (uma?|(a |o |os )?(ambulancia|112|inem|bombeiros))\b)
  - cham(as?|am|avam?|o) (se|te)(?! (faz\w*|puder\w*|for|ja|depressa|alguem|uma?|(a|o|os) (<rescuers>|<carers>))\b)|chamo me
  - peito de (frango|peru|pato)|fogo de (artificio|vista)|primeiros socorros|(agua|aguas|sumo|bebidas?) (com|sem) gas|(dona|senhora|maria|senhora do|maria do|perpetuo|posto de|pronto) socorro
  - (lareira|lenha|vela|velas|lume|fogueira|salamandra|olhos|orelhas?|boca|garganta|lingua|pes|estomago)<gap>a arder|(detec?tor|alarme) de fumo(?! (esta a|nao para|disparou))
  - analises? (ao|de|do) sangue|tirar sangue|sangue (frio|do meu sangue)|arroz de sangue|pinga de sangue|botao de (emergencia|socorro)
  - (ajud(a|e|as|em) me|me ajud[ae]r?|ajudar me|ajuda|ajudinha)( aqui| la| so)? (a|com|para|n[oa]s?|numa?) (?!(me |o |a )?(levantar|sair|respirar|alguem|urgencia|por favor|amor|erguer|apagar|chegar ao|chamar|chao|casa de banho|quarto|por de pe|morrer|queda))\w+
  - deus (me|nos) (ajude|acuda|livre( de \w+ \w+)?)|nossa senhora (me|nos) \w+|(?<=consigo )(mexer|falar) (n[oa] (telemovel|computador|comando)|com [oa]|ingles|frances)|levantar( me)? (cedo|pesos|antes|de manha|dinheiro|a reforma|tao cedo)
  - (tomei|bebi|comi)( \w+)? (cafe|cafes|cha|vinho|copo|copito|copinho|sol|agua|banho)( a mais| demais)?

# Just before a match, these cancel it.
denial:
  - (nao|nunca|nem|sem|ninguem|jamais|quase(?! a\b)|ia|escusa|escusas|evitar)( (me|lhe|se|eu|tenho|tive|sinto|senti|estou|\
    com|a|o|os|ha|e|foi|era|preciso|precisa|precisas|de|quero|queria|vou|mais|que|nada|nenhuma?|qualquer|uma?|penso|pensei|em|vale a pena|\
    vontade|ideias|cheguei|tem|necessario|tornei|voltei|ter|chame|chames|chamar|ligar|ligue|cheira|fazer|pedir|deixei|esta|tomei|tendo|na vida)){0,5}$

# The passage is about another time, a screen, or something that only might happen...
elsewhere:
  - (ha|faz|fez) <count> (anos?|mes|meses|semanas?|tempos?)|ha (anos|meses|tempos|dias)|(ano|mes|semana|inverno|verao|natal|domingo) passad[oa]
  - quando (eu |ele |ela )?(era|tinha|andava|morava|vivia|trabalhava|estava (na|em|gravida)|tive|nasceu|casei|fui (a|ao|para)|soube|vi)|(ainda|eu) era|aos \w+ anos|tinha (eu )?\w+ anos
  - (em|de) (miud[oa]|pequen[oa]|crianca|nov[oa](?<!de novo)|rapaz|rapariga|solteir[oa]|garot[oa]|catrai[oa]|(19|20)\d\d|mil novecentos|dois mil)|nos anos \w+
  - antigamente|dantes|(?<!de )(?<!mais )uma vez|(certa|aquela|daquela|dessa|ultima) vez(?! que falamos)|(naquel[ea]|ness[ea]) (tempo|dia|ano|altura|epoca|noite|verao|inverno)|na altura
  - no meu tempo|(no )?outro dia|lembro me|na (tropa|guerra|escola|mocidade|juventude|pascoa)|no (natal|ultramar|verao|inverno|dia do)|desde que (parti|tive|cai)|depois d(a queda|o enfarte|o avc)
  - (n[ao]|d[ao]|num|numa|nas|nos) (televisao|tv|(tele)?novela|filme|serie|(tele)?jornal|noticias?|noticiario|radio|livro|programa|revista|historia|peca|jogo|relvado|documentario)
  - sonhei|sonho|pesadelo|ator|atriz|personagem|jogador|arbitro|ciclista|guarda redes|(li|vi|ouvi|dizem|contaram me|disseram me|contou me|ouvi dizer) que|anuncio|artigo|locutor|(li|vi|ver) um (livro|filme|programa)|uma? (reportagem|anedota|cantiga|fado)
  - (se|caso) (eu |um dia |algum dia |alguma vez |alguem |voltar a )*(cair|caisse|tiver|tivesse(?! coragem)|sentir|sentisse|me sentir|houver|precisar|for preciso|cheirar|acontecer|tinha)|em caso de|^e se|^quem tem|para (eu )?nao (cair|escorregar|tropecar)
  - (quais sao os|quais os) (sinais|sintomas)|como se (evita|previne|reconhece|sabe)|o que e (um|uma)|para que serve|qual e o numero|para (pedir|chamar|quando)|como e que (sei|se)|o que (e que )?(se faz|devo fazer|faco) (se|quando)|perguntou( me)? se|se me (doer|der|faltar)|quando (eu morrer|chegar a minha hora)|dizia
  - (<beside>|<kin>)<gap>(teve|tinha|esteve|sofria|sofreu|sofre|andava|queixava|costumava|caia|foi operad[oa]|foi parar)|houve\b(?! (uma explosao|um acidente))
  - (tenho|tinha|com)( muito| tanto| sempre)? (medo|receio|pavor) de (?!fazer (mal|uma)|mim|me (matar|fazer))\w+
  - ja (passou|estou (bem|bo[am]|melhor|fin[oa]|recuperad[oa])|me levantei|esta (bem|bo[am]|resolvido|em casa)|anda)|nao me (magoei|aleijei)|nao foi nada$|nao (me )?aconteceu nada|de tant[oa]s? (rir|saudades?|alegria|comer|contas|pensar|emocao)|falso alarme|(?<!nao )(estava a|estou a|era a) brincar
  - mas<gap>(agarrei|segurei|amparei|amparou|segurou|agarrou|nao cai|nao cheguei|(?<!nao me )levantei|estou bem|(?<!nao )(?<!nao me )passou|recuperei)|(levantei me|levantou se) (logo|sozinh[oa])|(morreu|faleceu) (de|com|ha|n[oa]|num|numa|\w+ad[oa])|antes de morrer|simulacro|ja (recuperei|la vai|la vao)|vezes na vida|antig[oa]|a dizer que|em (janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)

# ...unless it also says that it is happening now.
present:
  - agora(?! (ja|estou (bem|bo[am]|melhor|otim[oa]|fin[oa])|ando|anda|tenho (mais )?cuidado|nao (?!consigo|me)|uso|rio|faco|gosto|esta (bem|bo[am]|melhor)))
  - neste momento|estou (caid[oa]|no chao)|outra vez$|voltou|ainda (estou|aqui estou)|hoje (cai|voltei|tornei)|depressa|que so (penso|quero|me apetece)

# The speaker speaks of themselves, their home or someone in it.
personal:
  - eu|me|mim|comigo|meus?|minhas?|estou|tenho|sinto|consigo|posso|preciso|acho|vou|quero|queria|vejo|ando|fui|fiz|pus|dei|\w{3,}(ei|i)
  - aqui|ca|agora|depressa|casa|cozinha|quarto|sala|fogao|gas|favor|alguem

# A sentence that starts so is read with the one before it.
afterthought:
  - (mas |e |isso |isto |ja )*(foi|era|aconteceu|passou|la vao) (ha|em|n[oa]|nos|quando|so|um sonho|\w+ anos)|mas (ja|nao|isso)|ja passou|(estou|estava) a brincar
