# Subjects of conversation: country life as it used to be. Model-written.
hunting:
  words: caçador, caçadores, caçada, caçadas, caçar, caçava, à caça, caçadeira, perdizes, lebres, javali, javalis
  say:
    - Ao domingo o meu pai ia à caça com os cães.
    - Havia muitas perdizes e lebres por aqueles montes.
    - Meu avô caçava no mato, saía de madrugada.
  remarks:
    - A caça pede paciência e boas pernas.
    - Quem caça conhece bem o monte.
  past:
    - Como era um dia de caça?
    - Que caça havia por esses lados?
    - Como se cozinhava o que vinha da caça?
  present:
    - Ainda há muita caça por esses lados?
    - O que faz um bom caçador?
wolves:
  words: lobo, lobos, alcateia, uivar
  unless: lobo do mar, lobo antunes, câmara de lobos
  say:
    - No inverno os lobos desciam à aldeia.
    - A raposa vinha de noite às galinhas.
    - Ouvíamos os lobos a uivar na serra.
  remarks:
    - Os lobos metiam respeito.
    - Nas serras, o lobo dava muito que falar.
  past:
    - O que se fazia quando andava um lobo por perto?
    - Como se guardava o gado dos lobos?
    - Que histórias se contavam dos lobos?
firewood:
  words: lenha, rachar lenha, caruma, pinhas, carqueja, roçar mato, gravetos, cavacos
  unless: forno a lenha, forno de lenha, fogão a lenha, fogão de lenha, lenha na fogueira
  say:
    - Íamos ao pinhal buscar lenha e trazíamos o molho à cabeça.
    - Passava o outono a rachar lenha.
    - A gente catava lenha no mato pra cozinhar.
  remarks:
    - A lenha aquece duas vezes, como se diz.
    - Juntar lenha para o inverno dá trabalho.
  past:
    - Como se guardava a lenha para o inverno?
    - Qual era a melhor lenha para o lume?
    - Quem é que ia à lenha?
  present:
    - Qual é a melhor lenha para o lume?
    - Qual é o truque para acender bem a lenha?
hearth:
  words: lareira, lareiras, ao lume, borralho, braseira, fogão a lenha, fogão de lenha, panela de ferro, panelas de ferro, escano
  unless: levar ao lume, vai ao lume, leva ao lume
  say:
    - À noite ficávamos todos à lareira.
    - A sopa fazia-se na panela de ferro, ao lume.
    - Minha avó cozinhava no fogão a lenha.
  remarks:
    - O lume aceso faz companhia.
    - A vida da casa fazia-se à volta do lume.
  past:
    - O que é que se cozinhava ao lume?
    - De que se falava à volta do lume?
    - Quem acendia o lume de manhã?
  present:
    - O que lhe faz lembrar o cheiro do lume?
    - O que sabe melhor, feito ao lume de lenha?
fetching_water:
  words: buscar água, ir à fonte, ia à fonte, íamos à fonte, cântaro, cântaros, poço, poços, chafariz, cisterna, água canalizada, água encanada, não havia água canalizada, não tinha água encanada, lata d'água, à fonte, na fonte, da fonte, bilha, bilhas
  unless: fundo do poço, chover a cântaros, chovia a cântaros, chove a cântaros, poço de petróleo
  say:
    - Íamos à fonte com o cântaro à cabeça.
    - Não havia água canalizada, tirava-se do poço.
    - A gente ia buscar água longe, de balde.
  remarks:
    - Água à torneira foi uma grande mudança.
    - A água carregada a braço tinha outro valor.
  past:
    - Que conversas havia quando se ia buscar água?
    - Quem costumava ir buscar a água?
    - Como se poupava a água em casa?
    - Como foi quando a água chegou às torneiras?
washing_in_river:
  words: lavar + roupa + rio, lavava + roupa + rio, lavar no rio, lavadouro, lavadeira, lavadeiras, roupa + tanque, corar a roupa, roupa a corar, barrela, roupa + ribeira, lavava se + rio, lavar + tanque, lavava + tanque, sabão azul, sabão rosa
  say:
    - Lavávamos a roupa no rio e punha-se a corar na erva.
    - No lavadouro sabia-se a vida de toda a gente.
    - Minha mãe era lavadeira, lavava roupa pra fora.
  remarks:
    - Lavar roupa à mão era trabalho pesado.
    - Um dia de lavar roupa pedia bons braços.
  past:
    - O que dava mais trabalho, ao lavar a roupa à mão?
    - De que se conversava enquanto se lavava a roupa?
    - Como era lavar a roupa no inverno?
no_electricity:
  event: true
  words: não havia luz, não havia eletricidade, não tínhamos luz, não tinha luz, não tinha energia, sem eletricidade, candeia, candeias, candeeiro a petróleo, candeeiro de petróleo, lamparina, lampião, luz elétrica, nem luz havia, luz da vela, à luz + petróleo
  unless: candeias às avessas
  say:
    - Não havia luz, era tudo à candeia.
    - Fazia os deveres com um candeeiro a petróleo.
    - Lá não tinha energia, era só lamparina.
  remarks:
    - Sem luz elétrica, as noites eram outras.
    - A luz elétrica tardou a chegar a muitas terras.
  past:
    - Como se passavam os serões sem luz elétrica?
    - Como foi quando chegou a eletricidade?
    - Como se guardava a comida, sem eletricidade?
barefoot:
  event: true
  words: andava descalço, andava descalça, andávamos descalços, andávamos descalças, ia descalço, ia descalça, íamos descalços, pé descalço, primeiros sapatos, não tinha sapatos, não tinha sapato, não tínhamos sapatos
  say:
    - Andávamos descalços, de verão e de inverno.
    - Só tive os primeiros sapatos no dia do exame.
    - Eu ia descalço pra escola, não tinha sapato.
  remarks:
    - Um par de sapatos era um luxo.
    - Muita gente cresceu de pés no chão.
  past:
    - Em que altura do ano custava mais andar sem sapatos?
    - Como se aguentavam os caminhos sem sapatos?
    - Os sapatos guardavam-se para que ocasiões?
snowed_in:
  words: nevão, nevões, nevava, nevou, neve + serra, muita neve, neve + joelhos
  say:
    - Caía cada nevão que ficávamos dias sem sair.
    - Na serra nevava todos os invernos.
    - Íamos para a escola com neve até aos joelhos.
  remarks:
    - O frio a sério muda a vida de uma terra.
    - Um nevão faz parar tudo.
  past:
    - Como se passavam esses dias de neve e gelo?
    - Como é que se aquecia a casa com tanto frio?
    - O que faziam as crianças quando nevava?
  present:
    - O que lhe faz lembrar a neve?
    - Qual foi o maior nevão que já viu?
drought:
  words: a seca, da seca, uma seca grande, grande seca, ano de seca, estiagem, poços secaram, rio secou, falta de água, faltava água
  unless: que seca, uma seca de
  mood: bad
  say:
    - Foi um ano de seca, os poços secaram todos.
    - Com a falta de água perdeu-se a horta.
    - A seca lá era brava, o gado morria.
  remarks:
    - Sem água, tudo custa mais.
    - Uma seca aflige quem vive da terra.
  past:
    - Onde se ia buscar água, quando ela faltava?
    - Como se aguentavam as pessoas com tão pouca água?
    - Como foi quando a água voltou?
  present:
    - Onde se nota mais essa falta de água?
    - Como se poupava a água antigamente?
flood:
  event: true
  words: as cheias, das cheias, nas cheias, uma cheia, grande cheia, inundação, inundações, enchente, enchentes, rio transbordou, inundou, alagou, alagava
  mood: bad
  say:
    - Nas cheias a água chegou ao primeiro andar.
    - O rio transbordou e levou tudo.
    - Quando dava enchente, alagava a rua inteira.
  remarks:
    - A força da água mete respeito.
    - Uma cheia não se esquece.
  past:
    - O que faziam as pessoas quando a água começava a subir?
    - Quem acudiu, quando a água subiu?
    - Como foi recomeçar, depois de a água baixar?
  present:
    - Tem gente conhecida na zona das cheias?
    - Já viu alguma cheia de perto?
fire:
  event: true
  words: incêndio, incêndios, ardeu tudo, ardeu o pinhal, casa ardeu, pegou fogo, fogo na serra, fogos florestais
  mood: bad
  say:
    - No ano do incêndio ardeu o pinhal todo.
    - Tocava o sino e ia tudo acudir ao fogo na serra.
    - O galpão pegou fogo de madrugada, faz muitos anos.
  remarks:
    - O fogo leva num instante o que custou anos.
    - Um fogo mete medo a qualquer pessoa.
  past:
    - Quem é que acudiu a esse fogo?
    - Como foi recomeçar depois do incêndio?
    - Deu para salvar alguma coisa do fogo?
  present:
    - Esses incêndios são perto de alguém seu?
    - Como se acudia aos fogos antigamente?
linen_and_wool:
  words: linho, tear, teares, fiar + lã, fiava, roca, tecedeira, tecedeiras, cardar, a fiar, fuso, espadelar
  unless: cabo da roca
  say:
    - A minha avó fiava o linho ao serão.
    - Tínhamos um tear em casa, fazíamos as mantas.
    - Minha mãe fiava algodão e tecia no tear.
  remarks:
    - Do fio ao pano ia muito trabalho.
    - Fiar e tecer pediam muita paciência.
  past:
    - O que dava mais trabalho, do fio até ao pano?
    - O que se fazia com o pano do tear?
    - Ficou na família alguma peça tecida à mão?
