# Subjects of conversation: youth, love, marriage and children. Model-written.
youth:
  words: mocidade, minha juventude, na juventude, adolescência, eu era novo, eu era nova, eu era jovem, era solteiro, era solteira, em solteira, em solteiro, eu era rapaz, eu era moça, era mocinha, eu era adolescente, minha mocidade, era rapariga, era cachopa, era moço, era rapazola, era novinha, em nova, em rapariga, em rapaz, quando era nova, quando era novo
  unless: em nova iorque, em nova york, em nova lisboa
  say:
    - Na minha mocidade não parava em casa.
    - Quando eu era nova tinha uma trança até à cintura.
    - Na adolescência a gente saía muito, né.
  remarks:
    - A mocidade deixa muito que contar.
    - Os anos da juventude ficam bem gravados.
  past:
    - O que fazia aos domingos, na mocidade?
    - Com quem costumava andar, na mocidade?
    - Que sonhos tinha na mocidade?
  present:
    - De que tem mais saudades da mocidade?
    - Como se divertia a gente nova, na sua mocidade?
courtship:
  words: namoro, namoros, namorar, namorava, namorávamos, namorei, namorámos, namoramos, namorando, namoricos, paquera, pretendentes, namorico, namoriscar, conversado + namorar, namoradeira, namoradeiro
  say:
    - Namorámos cinco anos, sempre com a minha mãe à vista.
    - Naquele tempo namorava-se à janela.
    - Aí a gente começou a namorar, né.
  remarks:
    - Dantes namorava-se com a família de olho.
    - Cada namoro tem a sua história.
  past:
    - De que se conversava, nos namoros desse tempo?
    - O que dizia a família do namoro?
    - Onde costumavam encontrar-se os namorados?
    - Quem costumava dar o primeiro passo no namoro?
  present:
    - Que diferença vê entre os namoros de hoje e os de antes?
    - Como se namorava no seu tempo?
first_love:
  event: true
  words: primeiro amor, primeiro namorado, primeira namorada, primeiro beijo, apaixonei me, me apaixonei, amor à primeira vista, amor da minha vida, grande amor
  say:
    - Foi o meu primeiro namorado, tinha eu dezasseis anos.
    - Apaixonei-me logo, foi amor à primeira vista.
    - Ela foi o grande amor da minha vida.
  remarks:
    - Há amores que não se esquecem.
    - O coração guarda bem essas coisas.
  past:
    - O que lhe chamou a atenção nessa pessoa?
    - Como começou essa história de amor?
    - Que momento desse amor gosta de recordar?
  present:
    - Como começou essa história de amor?
    - Que momento desse amor gosta de recordar?
village_dances:
  words: baile, bailes, bailarico, bailaricos, bailinho, bailinhos, matiné dançante, tirar para dançar
  say:
    - Ao domingo havia baile na sociedade.
    - Não perdia um bailarico, dançava a noite toda.
    - A gente ia pro baile todo sábado.
  remarks:
    - Muito namoro começou num baile.
    - Um baile dava que falar a semana toda.
  past:
    - Que música se dançava nesses bailes?
    - Como se convidava alguém para dançar, no baile?
    - Que roupa se levava ao baile?
    - Com quem costumava ir aos bailes?
  present:
    - O que é que faz um bom baile?
    - Como eram os bailes da sua mocidade?
love_letters:
  words: cartas de amor, carta de amor, namoro por carta, cartas + namorado, cartas + namorada, bilhetinhos, serenata, serenatas, lenço dos namorados
  say:
    - Ainda guardo as cartas de amor que ele me escreveu.
    - Fiz-lhe uma serenata debaixo da janela.
    - A gente trocava bilhetinhos escondido.
  remarks:
    - As palavras de amor ficam por muito tempo.
    - Dizer o que se sente tem a sua arte.
  past:
    - Que palavras bonitas se usavam para namorar?
    - Como se fazia chegar um recado de amor?
    - A família sabia desses recados de amor?
  present:
    - Que palavras bonitas se usavam para namorar?
    - Como se fazia chegar um recado de amor?
met_husband:
  event: true
  words: conheci o meu marido, conheci meu marido, conheci o meu homem, conheci meu esposo, conheci o meu esposo, conheci o pai dos meus filhos, conheci + meu marido, conheci + meu homem
  unless: conheci + com o meu marido, conheci + do meu marido
  say:
    - Conheci o meu marido numa festa, em agosto.
    - Foi no trabalho que conheci o meu marido.
    - Aí eu conheci meu esposo, ele era vizinho.
  remarks:
    - Há encontros que mudam a vida.
    - Nunca se sabe onde começa uma história dessas.
  past:
    - O que é que mais lhe agradou no seu marido?
    - Como foi o namoro com o seu marido?
    - O que disse a sua família quando conheceu o seu marido?
met_wife:
  event: true
  words: conheci a minha mulher, conheci minha mulher, conheci a minha esposa, conheci minha esposa, conheci a mãe dos meus filhos, conheci + minha mulher, conheci + minha esposa, conheci + minha patroa
  unless: conheci + com a minha mulher, conheci + da minha mulher
  say:
    - Conheci a minha mulher num baile.
    - Foi lá na terra que conheci a minha esposa.
    - Aí conheci minha esposa na igreja, né.
  remarks:
    - Há encontros que mudam a vida.
    - Às vezes basta um dia para mudar tudo.
  past:
    - O que lhe chamou a atenção na sua mulher?
    - Como foi o namoro com a sua mulher?
    - Como foi conhecer a família da sua mulher?
engagement:
  words: pedir a mão, pediu a minha mão, pedi a mão, pediu me em casamento, me pediu em casamento, pedido de casamento, noivado, ficámos noivos, ficamos noivos, fiquei noiva, fiquei noivo
  say:
    - Ele foi lá a casa pedir a mão ao meu pai.
    - O noivado durou dois anos.
    - Ele me pediu em casamento no Natal.
  remarks:
    - Um pedido de casamento era coisa séria.
    - O noivado mexe com duas famílias.
  past:
    - Como é que a família recebeu o pedido de casamento?
    - Houve muitos nervos no dia do pedido?
    - Como foi o tempo de noivado?
trousseau:
  words: enxoval, enxovais, bragal, vestido de noiva, véu e grinalda, ramo de noiva
  unless: enxoval do bebé, enxoval do bebê
  say:
    - Bordei o meu enxoval todo, peça por peça.
    - O vestido de noiva foi feito pela minha tia.
    - Casei de véu e grinalda, tudo direitinho.
  remarks:
    - As coisas de uma noiva levam muito preparo.
    - São peças que guardam muita história.
  past:
    - Quem ajudava a noiva a preparar tudo?
    - Como ia vestida a noiva?
    - O que não podia faltar num enxoval?
  present:
    - O que não podia faltar num enxoval?
    - Como iam vestidas as noivas, no seu tempo?
got_married:
  event: true
  words: casei, casei me, me casei, casámos, casámo nos, casamos, a gente casou, a gente se casou, dia do meu casamento, casou comigo, nos casámos, nosso casamento
  say:
    - Casei com vinte e dois anos, na igreja da minha terra.
    - Casámos num sábado e na segunda fomos trabalhar.
    - Aí eu casei e fui morar em outro bairro.
  remarks:
    - Casar é começar uma vida nova.
    - Cada casamento começa à sua maneira.
  past:
    - O que lhe ficou mais na memória, do dia em que casou?
    - Como foram os primeiros tempos depois de casar?
    - Como era a primeira casa onde viveram, depois de casar?
    - Como tinha começado o namoro?
weddings:
  words: casamento, casamentos, boda, copo de água + noivos, os noivos, casório
  say:
    - Os casamentos duravam dois dias, com a aldeia toda.
    - Fomos a um casamento muito bonito.
    - O casamento foi simples, só a família, né.
  remarks:
    - Um casamento mexe com a família toda.
    - Não há dois casamentos iguais.
  past:
    - O que não podia faltar num casamento, no seu tempo?
    - Qual foi o casamento mais bonito a que foi?
    - Como iam vestidos os noivos, no seu tempo?
  present:
    - O que gosta mais de ver num casamento?
    - O que é preciso para um casamento dar certo?
    - Que diferença vê entre os casamentos de hoje e os de antes?
  sad:
    - Quer falar um pouco desse casamento?
honeymoon:
  words: lua de mel, viagem de núpcias, recém casados, recém casada, recém casado
  say:
    - A nossa lua de mel foram três dias na Nazaré.
    - Éramos recém-casados e não tínhamos nada.
    - A lua de mel foi na praia, né.
  remarks:
    - O começo da vida a dois fica na memória.
    - Nos primeiros dias de casados, tudo é novidade.
  past:
    - Que lembrança ficou desses primeiros dias de casados?
    - O que foi mais novidade, na vida de casados?
    - Que planos havia no começo do casamento?
long_marriage:
  event: true
  words: anos de casados, anos de casada, anos de casado, anos casados, anos casada, anos casado, anos de casamento, bodas de ouro, bodas de prata, casados há, casada há, casado há, estivemos casados, fomos casados, estive casada, estive casado
  say:
    - Estivemos casados cinquenta e dois anos.
    - Fizemos as bodas de ouro com a família toda.
    - Já são quarenta anos de casado, né.
  remarks:
    - É uma vida inteira lado a lado.
    - Em tantos anos cabe muita coisa.
  past:
    - Qual foi o segredo de tantos anos de casamento?
    - Qual foi o melhor tempo da vida a dois?
    - Como resolviam os arrufos, em casal?
  present:
    - Qual é o segredo de tantos anos de casamento?
    - Que conselho daria a um casal novo?
forbidden_love:
  event: true
  words: contra + namoro, não queria o namoro, não queriam o namoro, não queria que eu casasse, não queria que eu namorasse, namorar às escondidas, namorávamos às escondidas, namorava escondido, namorar escondido, fugi com ele, fugimos para casar
  say:
    - O meu pai era contra o namoro, porque ele era pobre.
    - Namorávamos às escondidas, atrás da fonte.
    - Minha mãe não queria que eu casasse com ele.
  remarks:
    - O coração nem sempre obedece à família.
    - É difícil ficar entre o amor e a família.
  past:
    - O que foi mais difícil, nesse namoro contrariado?
    - Quem estava do seu lado nesse namoro?
    - A família acabou por aceitar o namoro?
own_separation:
  event: true
  words: separei me, me separei, divorciei me, me divorciei, separámo nos, a gente se separou, nos separamos, meu divórcio, minha separação, sou divorciada, sou divorciado, meu ex marido, minha ex mulher, marido deixou me, marido me largou, mulher deixou me
  say:
    - Separei-me ao fim de quinze anos de casamento.
    - O meu marido deixou-me com dois filhos pequenos.
    - Aí a gente se separou, não deu certo.
  remarks:
    - Uma separação obriga a recomeçar muita coisa.
    - Uma separação muda o rumo da vida.
  past:
    - Como foi refazer a vida depois da separação?
    - Quem lhe deu apoio na altura da separação?
    - O que descobriu sobre si depois da separação?
  present:
    - Como foi refazer a vida depois da separação?
    - Quem lhe deu apoio na altura da separação?
remarriage:
  event: true
  words: casei outra vez, casei de novo, voltei a casar, tornei a casar, segundo casamento, segundo marido, minha segunda mulher, segunda esposa, casei novamente
  say:
    - Voltei a casar aos cinquenta anos.
    - O meu segundo marido era muito bom homem.
    - Aí eu casei de novo e tive mais dois.
  remarks:
    - A vida às vezes recomeça.
    - Casar outra vez é um passo grande.
  past:
    - Como começou a história desse segundo casamento?
    - Como é que a família recebeu o novo casamento?
    - O que foi diferente no segundo casamento?
never_married:
  event: true
  words: nunca casei, nunca me casei, não casei, não me casei, fiquei solteira, fiquei solteiro, sou solteira, sou solteiro, nunca quis casar, fiquei para tia
  say:
    - Nunca casei, não calhou.
    - Fiquei solteira, a tomar conta dos meus pais.
    - Eu nunca quis casar, gosto da minha liberdade.
  remarks:
    - Há muitas maneiras de ter uma vida cheia.
    - Nem todas as vidas passam pelo casamento.
  past:
    - O que teve de bom a vida sem casar?
    - A que é que mais se dedicou na vida?
    - Quem foram as pessoas mais chegadas a si?
  present:
    - O que tem de bom a vida sem casar?
    - Quem são as pessoas mais chegadas a si?
unhappy_marriage:
  event: true
  words: marido batia, marido me batia, marido + ciumento, marido + traiu, marido + traía, marido + amante, casamento + infeliz, mau marido, marido tratava me mal, sofri + casamento, ele + batia me
  mood: bad
  say:
    - O meu marido batia-me, e naquele tempo ninguém se metia.
    - Foi um casamento infeliz, aguentei pelos filhos.
    - Meu marido era muito ciumento, não me deixava sair.
  remarks:
    - Lamento. Ninguém merece passar por isso.
    - É muito duro não ter paz em casa.
  past:
    - Tinha com quem desabafar sobre o seu casamento?
    - Onde ia buscar forças, nesses anos?
    - Quer falar mais um pouco desse tempo?
pregnancy:
  words: grávida, gravidez, engravidei, engravidou, engravidar, de esperanças, à espera de bebé, gestação
  say:
    - Estava grávida de oito meses e ainda andava no campo.
    - A primeira gravidez foi muito enjoada.
    - Aí eu engravidei, né, e mudou tudo.
  remarks:
    - Numa gravidez, nove meses são muito tempo.
    - Cada gravidez é diferente das outras.
  past:
    - Como é que a família recebeu a notícia da gravidez?
    - Como correu o tempo da gravidez?
    - Quem dava conselhos e ajuda durante a gravidez?
  present:
    - Que conselhos se davam às grávidas, na sua terra?
    - Que cuidados havia com as grávidas, no seu tempo?
  sad:
    - Quem deu apoio durante essa gravidez?
childbirth:
  words: parteira, parteiras, o parto, do parto, no parto, partos, parto normal, dar à luz, deu à luz, dei à luz, cesariana, cesárea, maternidade
  say:
    - Tive-os todos em casa, com a parteira.
    - O parto durou a noite inteira.
    - Foi parto normal, lá na maternidade.
  remarks:
    - Um parto é sempre uma hora grande.
    - Cada parto tem a sua história.
  past:
    - Que cuidados se tinham com a mãe, depois do parto?
    - Como eram os primeiros dias depois do parto?
    - Como se preparava a chegada do bebé?
  present:
    - Que diferença vê entre os partos de hoje e os de antes?
    - Quem acudia às mulheres na hora do parto, antigamente?
  sad:
    - Como é que a família viveu esse parto?
became_a_parent:
  event: true
  words: meu filho nasceu, minha filha nasceu, nasceu o meu filho, nasceu a minha filha, nasceu meu filho, nasceu minha filha, meu primeiro filho, minha primeira filha, fui mãe, fui pai, meus filhos nasceram
  say:
    - Quando nasceu a minha filha foi o dia mais feliz.
    - O meu primeiro filho veio um ano depois de casarmos.
    - Aí meu filho nasceu e a vida mudou, né.
  remarks:
    - Um nascimento muda tudo numa casa.
    - A chegada de um filho fica para sempre.
  past:
    - O que mudou mais em casa, com a chegada do bebé?
    - Como foram os primeiros tempos com o bebé?
    - Como escolheram o nome do bebé?
raising_children:
  event: true
  words: criei + filhos, criar os filhos, criar os meus filhos, criar meus filhos, criámos + filhos, criei + filhas, educar os filhos, eduquei, cuidar dos filhos, cuidar dos meus filhos
  say:
    - Criei quatro filhos, e nunca lhes faltou o pão.
    - Não foi fácil criar os filhos e trabalhar.
    - Criei meus filhos tudo aqui nessa casa.
  remarks:
    - Criar filhos é trabalho de todos os dias.
    - Cada filho pede uma maneira diferente.
  past:
    - O que lhe deu mais trabalho, a criar os filhos?
    - Com que ajudas se contava para criar os filhos?
    - Qual foi a maior alegria de criar os filhos?
  present:
    - O que é mais importante ao criar os filhos?
    - Acha mais fácil criar filhos hoje ou antigamente?
minding_grandchildren:
  event: true
  words: criei + netos, criei + neto, criei + neta, tomava conta + netos, tomei conta + netos, cuidei + netos, cuido + netos, ficava com os netos
  say:
    - Criei os meus netos enquanto os pais trabalhavam.
    - Tomava conta dos netos todas as tardes.
    - Eu criei minha neta desde bebezinha.
  remarks:
    - Os avós são um grande amparo.
    - Tomar conta de netos cria laços fortes.
  past:
    - Que brincadeiras havia, quando tomava conta de netos?
    - Que mimos gostava de dar aos netos?
    - É diferente criar netos e criar filhos?
no_children:
  event: true
  words: não tive filhos, nunca tive filhos, não tenho filhos, não tivemos filhos, não pude ter filhos, não podia ter filhos, não tenho filho, não tive filho, nunca tivemos filhos
  say:
    - Não tive filhos, Deus não quis.
    - Nunca tivemos filhos, éramos só os dois.
    - Eu não tenho filho, tenho sobrinho.
  remarks:
    - O carinho dá-se de muitas maneiras.
    - Cada vida segue o seu caminho.
  past:
    - Quem foram as pessoas mais chegadas a si, ao longo da vida?
    - Houve crianças de quem gostasse em especial?
    - A que é que mais se dedicou na vida?
  present:
    - Quem são as pessoas mais chegadas a si?
    - Houve crianças de quem gostasse em especial?
babies:
  words: bebé, bebés, bebê, bebês, neném, nenê, berço, amamentar, dar de mamar, recém nascido, canção de embalar
  say:
    - O bebé dormia num berço de madeira ao pé de nós.
    - Gosto tanto de pegar num bebé ao colo.
    - O neném chorava a noite toda, né.
  remarks:
    - Um bebé ocupa a casa inteira.
    - Um bebé precisa de alguém a toda a hora.
  past:
    - O que dava mais trabalho, com um bebé em casa?
    - Que truques havia para adormecer um bebé?
  present:
    - O que acha mais engraçado num bebé?
    - Que truques conhece para adormecer um bebé?
  sad:
    - Quer falar um pouco desse bebé?
