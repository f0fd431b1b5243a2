# Subjects of conversation: everyday life. Model-written.
introduction:
  event: true
  words: chamo me, me chamo, meu nome é, pode tratar me por, uma sua criada, um seu criado, sou a Maria, sou a Ana, sou a Rosa, sou a Conceição, sou a Fernanda, sou a Gracinda, sou a Lurdes, sou a Teresa, sou a Alice, sou a Emília, sou a Deolinda, sou a Isabel, sou a Amélia, sou a Laurinda, sou a Adelaide, sou a Helena, sou a Fátima, sou a Manuela, sou a Celeste, sou a Olinda, sou o Zé, sou o José, sou o Manuel, sou o Manel, sou o António, sou o Joaquim, sou o João, sou o Francisco, sou o Fernando, sou o Carlos, sou o Armando, sou o Luís, sou o Alberto, sou o Augusto, sou o Américo, sou o Domingos
  unless: como é que eu me chamo, como é que me chamo, como eu me chamo, como me chamo
  say:
    - Bom dia. Chamo-me Armando.
    - O meu nome é Maria, muito prazer.
    - Eu sou a Gracinda, uma sua criada.
  remarks:
    - Muito prazer.
    - Tenho muito gosto em falar consigo.
  past:
    - De que terra é?
    - Quem escolheu o seu nome?
  present:
    - De que terra é?
    - Quem escolheu o seu nome?
own_age:
  event: true
  words: tenho setenta + anos, tenho oitenta + anos, tenho noventa + anos, fiz setenta + anos, fiz oitenta + anos, fiz noventa + anos, faço setenta + anos, faço oitenta + anos, faço noventa + anos, vou fazer setenta + anos, vou fazer oitenta + anos, vou fazer noventa + anos, tenho cem anos
  say:
    - Já tenho oitenta e sete anos.
    - Fiz noventa anos em maio.
    - Vou fazer noventa e dois anos, veja lá.
  remarks:
    - É uma bonita idade.
    - São muitos anos e muita coisa vivida.
  past:
    - Qual é o segredo para chegar a essa idade?
    - Na sua família é costume chegar a essa idade?
  present:
    - Qual é o segredo para chegar a essa idade?
    - Na sua família é costume chegar a essa idade?
radio:
  words: na rádio, a rádio, o rádio, no rádio, da rádio, do rádio, Renascença + ouvir, Renascença + oiço, Renascença + ouço, discos pedidos, rádio + ouvia, rádio + oiço, rádio + ouço, rádio + ouvir
  say:
    - Gosto de ouvir a rádio de manhã.
    - Ouvíamos o folhetim na rádio.
    - Tenho o rádio sempre ligado no quarto.
  remarks:
    - A rádio faz muita companhia.
    - Pela rádio, as vozes tornam-se conhecidas.
  past:
    - Que voz da rádio lhe ficou no ouvido?
    - Quem se juntava para ouvir a rádio?
  present:
    - O que gosta mais de ouvir na rádio?
    - A que horas costuma ouvir a rádio?
had_a_laugh:
  event: true
  words: fartei me de rir, fartámo nos de rir, fartava me de rir, fartávamo nos de rir, risota, ri tanto, ri muito, rimos tanto, rimos muito, ri me tanto, gargalhadas, chorei a rir
  mood: good
  say:
    - Fartei-me de rir esta tarde.
    - Foi uma risota na sala.
    - Rimos tanto que até chorámos.
  remarks:
    - Rir assim sabe bem.
    - O riso pega-se depressa.
  past:
    - Quem é que se riu mais?
    - Sempre foi de riso fácil?
  present:
    - Quem é que lhe dá mais vontade de rir?
won_a_game:
  event: true
  words: ganhei + jogo, ganhei + partida, ganhei + prémio, ganhei + rifa, ganhei + concurso, ganhei + bingo, ganhei + loto, primeiro prémio, fiquei em primeiro
  mood: good
  say:
    - Hoje ganhei o jogo.
    - Ganhei o primeiro prémio no concurso.
    - Ganhei a partida duas vezes.
  remarks:
    - Parabéns.
    - Ganhar sabe sempre bem.
  past:
    - Ganhou por sorte ou por jeito?
    - E os outros, souberam perder?
got_a_present:
  event: true
  words: deu me + prenda, deu me + presente, deu me + lembrança, deu me + prendinha, deram me + prenda, deram me + presente, deram me + lembrança, deram me + prendinha, trouxe me + prenda, trouxe me + presente, trouxe me + lembrança, trouxe me + prendinha, trouxeram me + prenda, trouxeram me + presente, trouxeram me + lembrança, trouxeram me + prendinha, recebi + prenda, recebi + presente, recebi + lembrança, recebi + prendinha, ofereceu me, ofereceram me
  unless: ofereceu me + emprego, ofereceu me + trabalho, ofereceu me + lugar, ofereceu me + porrada, ofereceram me + emprego, ofereceram me + trabalho, ofereceram me + lugar, ofereceram me + porrada
  say:
    - A minha neta ofereceu-me um xaile.
    - Deram-me uma prenda nos anos.
    - Trouxeram-me um presente de França.
  remarks:
    - Uma prenda mostra que alguém pensou em nós.
    - Numa prenda, o gesto conta muito.
  past:
    - Estava à espera dessa prenda?
    - Qual foi a prenda de que mais gostou na vida?
  present:
    - Qual foi a prenda de que mais gostou na vida?
mislaid_something:
  event: true
  words: não sei onde pus, não sei onde meti, não sei onde deixei, não encontro o meu, não encontro a minha, não encontro os meus, não encontro as minhas, perdi os óculos, perdi a carteira, perdi a chave, perdi as chaves, perdi a mala
  say:
    - Não sei onde pus a minha mala.
    - Não encontro os meus óculos.
    - Perdi a carteira outra vez.
  remarks:
    - Que maçada.
    - É aborrecido andar à procura das coisas.
  past:
    - Onde costuma guardar as suas coisas?
    - Já pediu a alguém que ajude a procurar?
  present:
    - Onde costuma guardar as suas coisas?
    - Já pediu a alguém que ajude a procurar?
bath:
  words: tomar banho, tomei banho, tomava banho, tomávamos banho, deram me banho, dão me banho, banho + alguidar, banho + selha, banho + bacia
  unless: banho + rio, banho + mar, banho + praia
  say:
    - Hoje de manhã tomei banho.
    - Tomava-se banho ao sábado, num alguidar.
    - Dão-me banho duas vezes por semana.
  remarks:
    - Cada um tem o seu preceito para o banho.
    - No banho, a água quente faz muita diferença.
  past:
    - Que sabão se usava no banho, em sua casa?
    - Como se aquecia a água do banho, antigamente?
  present:
    - Gosta do banho bem quente?
    - Como se aquecia a água do banho, antigamente?
housework:
  words: lida da casa, arrumar a casa, arrumava a casa, limpar a casa, limpava a casa, passar a ferro, passava a ferro, engomar, esfregar o chão, esfregava o chão, lavar a loiça, lavar a louça, lavava a loiça, lavava a louça, varrer
  say:
    - Fazia a lida da casa toda sozinha.
    - Ao sábado esfregava o chão de joelhos.
    - Nunca gostei de passar a ferro.
  remarks:
    - A lida da casa nunca acaba.
    - É trabalho que só se nota quando falta.
  past:
    - Da lida da casa, o que lhe custava mais?
    - Tinha quem ajudasse na lida da casa?
  present:
    - Da lida da casa, o que lhe custa mais?
shopping:
  words: às compras, fazer compras, supermercado, ir ao mercado, ir à praça, ia ao mercado, ia à praça, fui ao mercado, fui à praça, vou ao mercado, vou à praça, centro comercial
  say:
    - Ia à praça todas as manhãs.
    - A minha filha levou-me às compras.
    - Fui ao supermercado comprar fruta.
  remarks:
    - Para comprar bem é preciso ter olho.
    - Nas compras, cada um tem o seu método.
  past:
    - O que é que vinha sempre no saco das compras?
    - Onde gostava mais de fazer as compras?
  present:
    - O que gosta mais de comprar?
sundays:
  words: ao domingo, ao domingos, aos domingo, aos domingos, todos os domingos, almoço de domingo
  say:
    - Ao domingo juntava-se a família toda.
    - Aos domingos íamos passear.
    - O domingo era o único dia de descanso.
  remarks:
    - O domingo sempre foi um dia à parte.
    - Ao domingo, as horas têm outro andar.
  past:
    - De que parte do domingo gostava mais?
    - Como se passava a tarde de domingo?
  present:
    - Como gosta de passar o domingo?
evenings:
  words: serão, serões, ao serão, seroar
  unless: eles serão
  say:
    - Ao serão ficávamos todos à lareira.
    - Os serões eram compridos no inverno.
    - Fazia renda ao serão.
  remarks:
    - Ao serão, o tempo anda mais devagar.
    - O serão é a hora de abrandar.
  past:
    - De que se falava ao serão?
    - Quem se juntava ao serão?
  present:
    - Como eram os serões na casa onde cresceu?
sayings:
  words: como diz o ditado, como diz o povo, lá diz o ditado, mãe dizia sempre, avó dizia sempre, pai dizia sempre, avô dizia sempre, há um ditado
  say:
    - Lá diz o ditado, devagar se vai ao longe.
    - A minha avó dizia sempre que quem cala consente.
    - Como diz o povo, cada um sabe de si.
  remarks:
    - Os ditados dizem muito em poucas palavras.
    - O povo tem um dito para cada ocasião.
  past:
    - E a vida deu razão a esse dito?
    - Que outros ditos se ouviam lá em casa?
  present:
    - Que outros ditos se ouviam lá em casa?
sleeping_arrangements:
  event: true
  words: dormíamos + cama, dormíamos + quarto, dormíamos + chão, dormiam + mesma cama, colchão de palha, enxerga + palha, colchões + palha, colchões + folhelho
  say:
    - Dormíamos quatro na mesma cama.
    - O colchão era de palha, enchia-se todos os anos.
    - Dormiam todos no mesmo quarto.
  remarks:
    - Dormia-se conforme o espaço que havia.
    - Cama só para um era coisa rara.
  past:
    - Dormia-se bem assim?
    - E no inverno, como se aqueciam na cama?
old_house:
  words: casa de pedra, chão de terra, telha vã, não havia casa de banho, não tínhamos casa de banho, casa + pequenina
  say:
    - A casa era de pedra, com chão de terra.
    - Não havia casa de banho, ia-se ao curral.
    - Era uma casa pequenina, de telha vã.
  remarks:
    - As casas de antigamente tinham poucos confortos.
    - Fazia-se a vida com a casa que havia.
  past:
    - Quantas pessoas viviam nessa casa?
    - Como se aquecia a casa no inverno?
    - A casa ainda está de pé?
lives_alone:
  event: true
  words: vivo sozinha, vivo sozinho, moro sozinha, moro sozinho, vivia sozinha, vivia sozinho, morava sozinha, morava sozinho
  say:
    - Vivo sozinha há dez anos.
    - Morava sozinho antes de vir para aqui.
    - Moro sozinha, mas tenho boas vizinhas.
  remarks:
    - Sem mais ninguém, a casa tem outro silêncio.
    - Governar uma casa a sós pede muito.
  past:
    - O que custava mais, sem companhia em casa?
    - Tinha vizinhos por perto?
  present:
    - Tem vizinhos ou família por perto?
    - O que lhe faz companhia em casa?
noise_at_night:
  event: true
  words: ressona, ressonar, barulho + noite, barulho + dormir
  say:
    - A da cama ao lado ressona toda a noite.
    - Há muito barulho de noite no corredor.
    - Não consigo dormir com o barulho.
  remarks:
    - Com barulho, custa descansar.
    - De noite, qualquer barulho parece maior.
  past:
    - Conseguiu dormir alguma coisa, com o barulho?
  present:
    - Consegue dormir alguma coisa, com o barulho?
    - Já falou do barulho a alguém?
does_not_want_to_worry_them:
  event: true
  words: não + quero dar cuidados, não os quero preocupar, não os quero incomodar, não a quero preocupar, não a quero incomodar, não o quero preocupar, não o quero incomodar, não quero preocupar, não quero incomodar, têm a vida deles, têm a vida dele, têm a vida dela, tem a vida deles, tem a vida dele, tem a vida dela, ser um peso, ser um fardo, ser um estorvo
  say:
    - Não lhes quero dar cuidados, têm a vida deles.
    - Não quero incomodar a minha filha.
    - Eles têm a vida deles, eu compreendo.
  remarks:
    - Vê-se que pensa muito nos seus.
    - O que sente também tem importância.
  past:
    - E tem tido com quem desabafar?
  present:
    - E tem tido com quem desabafar?
    - O que gostava de poder dizer aos seus?
misses_someone:
  event: true
  words: saudades dele, saudades dela, saudades do meu marido, saudades da minha mulher, saudades do meu homem, faz me tanta falta, faz me muita falta, fazem me tanta falta, fazem me muita falta, sinto + falta dele, sinto + falta dela, penso nele + dias, penso nela + dias
  mood: bad
  say:
    - Tenho muitas saudades dela.
    - Faz-me tanta falta, o meu homem.
    - Penso nele todos os dias.
  remarks:
    - Essa falta deve custar muito.
    - As saudades não escolhem hora.
  past:
    - Em que altura do dia sente mais essa falta?
    - O que é que mais gosta de recordar?
  present:
    - Em que altura do dia sente mais essa falta?
    - O que é que mais gosta de recordar?
how_we_met:
  event: true
  words: conheci a num, conheci a numa, conheci a no, conheci a na, conheci o num, conheci o numa, conheci o no, conheci o na, conhecemo nos, nos conhecemos, a gente se conheceu
  say:
    - Conheci-a num baile, em agosto.
    - Conhecemo-nos na fábrica.
    - Conheci-o na festa da aldeia.
  remarks:
    - Há encontros que mudam o rumo à vida.
    - Um primeiro encontro fica muito tempo na memória.
  past:
    - Qual foi a sua primeira impressão, nesse encontro?
    - O que lhe chamou a atenção, quando se conheceram?
    - Quando é que se voltaram a ver?
relative_passed_a_test:
  event: true
  words: neta + passou no exame, neta + passou de ano, neta + já tem carta, neta + tirou a carta, neto + passou no exame, neto + passou de ano, neto + já tem carta, neto + tirou a carta, filha + passou no exame, filha + passou de ano, filha + já tem carta, filha + tirou a carta, filho + passou no exame, filho + passou de ano, filho + já tem carta, filho + tirou a carta, miúda + passou no exame, miúda + passou de ano, miúda + já tem carta, miúda + tirou a carta, miúdo + passou no exame, miúdo + passou de ano, miúdo + já tem carta, miúdo + tirou a carta
  mood: good
  say:
    - A minha neta passou no exame de condução.
    - O meu neto passou de ano.
    - A miúda já tem carta.
  remarks:
    - Que boa notícia.
    - Prova passada é um alívio para a família.
  past:
    - Como é que se festejou esse bom resultado?
    - Houve muitos nervos antes do exame?
  present:
    - Já lhe deu os parabéns por esse resultado?
relative_is_ill:
  event: true
  words: filho está doente, filho está muito doente, filho anda doente, filho anda muito doente, filha está doente, filha está muito doente, filha anda doente, filha anda muito doente, irmão está doente, irmão está muito doente, irmão anda doente, irmão anda muito doente, irmã está doente, irmã está muito doente, irmã anda doente, irmã anda muito doente, neto está doente, neto está muito doente, neto anda doente, neto anda muito doente, neta está doente, neta está muito doente, neta anda doente, neta anda muito doente, marido está doente, marido está muito doente, marido anda doente, marido anda muito doente, mulher está doente, mulher está muito doente, mulher anda doente, mulher anda muito doente, filho está internado, irmão está internado, neto está internado, marido está internado, filha está internada, irmã está internada, neta está internada, mulher está internada, filho está no hospital, filha está no hospital, irmão está no hospital, irmã está no hospital, neto está no hospital, neta está no hospital, marido está no hospital, mulher está no hospital
  mood: bad
  say:
    - A minha irmã está muito doente.
    - O meu filho está internado desde ontem.
    - A minha filha anda doente e eu aqui.
  remarks:
    - Custa muito saber os nossos doentes.
    - Uma doença na família traz muita ralação.
  past:
    - Quem lhe vai dando notícias dessa doença?
  present:
    - Quem lhe vai dando notícias dessa doença?
    - Tem com quem falar dessa preocupação?
lottery:
  words: lotaria, totoloto, totobola, euromilhões, raspadinha, raspadinhas, sorte grande
  say:
    - Jogava no totobola todas as semanas.
    - Se me saísse o euromilhões comprava uma casa.
    - Comprei uma raspadinha e não saiu nada.
  remarks:
    - Até sair o número, sonhar é de graça.
    - A sorte tem os seus caprichos.
  past:
    - O que fazia hoje, se lhe saísse a sorte grande?
  present:
    - O que fazia, se lhe saísse a sorte grande?
    - Alguma vez lhe saiu um prémio?
bullfights:
  words: tourada, touradas, toiros, touros, forcado, forcados, largada + touros, campino, campinos
  say:
    - Íamos à tourada pelas festas.
    - O meu irmão foi forcado.
    - Havia largada de touros na rua.
  remarks:
    - Um touro impõe respeito a qualquer um.
    - Os touros não deixam ninguém indiferente.
  past:
    - Chegou a ver um touro de perto?
    - Havia touros nas festas da sua terra?
  present:
    - O que acha das touradas?
circus:
  words: circo, palhaços, saltimbancos, trapezista, robertos
  say:
    - Quando vinha o circo à terra era uma festa.
    - Levei os netos ao circo.
    - Gostava era dos palhaços.
  remarks:
    - O circo vive de espantar as pessoas.
    - A gente do circo anda de terra em terra.
  past:
    - Como era, quando o circo chegava à terra?
    - Com quem ia ao circo?
  present:
    - Do que gosta mais no circo?
night_sky:
  words: estrelas, luar, lua cheia, estrela cadente
  unless: ver estrelas
  say:
    - Na aldeia viam-se as estrelas todas.
    - Hoje está lua cheia.
    - Andava-se de noite só com o luar.
  remarks:
    - O céu, à noite, tem muito que ver.
    - Os antigos sabiam ler o céu.
  past:
    - Que nomes se davam às estrelas, na sua terra?
    - Quem lhe ensinou a conhecer as estrelas?
  present:
    - Gosta de ficar a olhar o céu, à noite?
christening:
  words: batizado, batizados, baptizado, batismo
  unless: nome de batismo
  say:
    - Fomos ao batizado da minha bisneta.
    - O batizado foi na igreja da terra.
    - No batizado dele choveu o dia todo.
  remarks:
    - Um batizado costuma juntar a família.
    - Cada terra tem os seus costumes de batizado.
  past:
    - Houve festa depois do batizado?
    - Quem foram os padrinhos do batizado?
  present:
    - Como eram os batizados no seu tempo?
  future:
    - Já se sabe quem são os padrinhos do batizado?
eating_out:
  words: restaurante, restaurantes, almoçar fora, jantar fora, comer fora
  say:
    - O meu filho levou-me a almoçar fora.
    - Fomos a um restaurante à beira-mar.
    - Nunca fui muito de restaurantes.
  remarks:
    - Comer fora sempre quebra a rotina.
    - Num restaurante, a companhia conta tanto como o prato.
  past:
    - Que prato gosta mais de pedir, quando come fora?
    - Quem mais estava à mesa?
  present:
    - O que gosta de pedir num restaurante?
cafe_work:
  words: tinha um café, tínhamos um café, tive um café, tivemos um café, abri um café, empregado de mesa, empregada de mesa, servir à mesa, servir às mesas, servia à mesa, servia às mesas, garçom, garçonete
  say:
    - Tivemos um café durante vinte anos.
    - Fui empregado de mesa em Lisboa.
    - Servia às mesas num café da baixa.
  remarks:
    - A servir às mesas conhece-se meio mundo.
    - Atender fregueses pede pernas e paciência.
  past:
    - O que é que os fregueses mais pediam?
    - Houve algum freguês que ficasse na memória?
potatoes:
  words: batata, batatas
  say:
    - Comíamos batatas com couves quase todos os dias.
    - Hoje foram batatas cozidas.
    - Dava muita batata, aquela terra.
  remarks:
    - A batata vai bem com quase tudo.
    - Poucas mesas passam sem batatas.
  past:
    - Como é que as batatas lhe sabiam melhor?
    - As batatas eram de casa ou compradas?
  present:
    - Com que prato lhe sabem melhor as batatas?
eggs:
  words: ovos, ovo estrelado, omelete, gemada
  unless: ovos moles
  say:
    - Os ovos eram para vender, não para comer.
    - Gosto de um ovo estrelado.
    - A minha mãe fazia-me uma gemada.
  remarks:
    - Com ovos, depressa se faz uma refeição.
    - Os ovos sempre valeram muito numa casa.
  past:
    - Como se cozinhavam os ovos, em sua casa?
  present:
    - Que prato de ovos se fazia mais em sua casa?
olive_oil:
  words: azeite
  say:
    - Leva muito azeite e alho.
    - O azeite da minha terra é o melhor.
    - Molhava o pão no azeite.
  remarks:
    - Um bom azeite faz metade do prato.
    - O azeite sempre foi coisa de estimação.
  past:
    - Como é que se conhece um bom azeite?
  present:
    - Em que prato não dispensa o azeite?
teeth:
  words: dentadura, dentista, minha placa + dentes, minha placa + mastigar, a placa + dentes, a placa + mastigar, dentes + não tenho, dentes + poucos
  say:
    - Já tenho poucos dentes.
    - A dentadura não me assenta bem.
    - Amanhã vou ao dentista.
  remarks:
    - Os dentes dão que fazer a vida toda.
    - Dos dentes depende muita coisa à mesa.
  past:
    - Antigamente, o que se fazia a uma dor de dentes?
  present:
    - Os dentes deixam-lhe comer o que gosta?
nephews:
  words: sobrinhos, sobrinhas
  say:
    - Tenho muitos sobrinhos.
    - Os meus sobrinhos é que olham por mim.
    - Ajudei a criar as minhas sobrinhas.
  remarks:
    - Com os sobrinhos, a família ganha mais ramos.
    - Cada sobrinho sai com o seu feitio.
  past:
    - Que lembrança guarda dos sobrinhos em pequenos?
  present:
    - Costuma ter notícias dos sobrinhos?
    - De qual dos sobrinhos está mais perto?
load_on_the_head:
  event: true
  words: à cabeça + levava, à cabeça + levávamos, à cabeça + trazia, à cabeça + carregava, à cabeça + cesto, à cabeça + saco, à cabeça + molho, rodilha
  say:
    - Levava o cesto à cabeça até à vila.
    - Trazia o molho de erva à cabeça.
    - Punha-se uma rodilha e lá ia o cântaro.
  remarks:
    - Era preciso força e muito equilíbrio.
    - Muita carga andou à cabeça por esses caminhos.
  past:
    - Como se equilibrava tanto peso à cabeça?
    - Era longe, com a carga à cabeça?
up_before_dawn:
  event: true
  words: levantava me + de madrugada, levantava me + de noite, levantava me + às quatro, levantava me + às cinco, levantávamo nos + de madrugada, levantávamo nos + de noite, levantávamo nos + às quatro, levantávamo nos + às cinco, levantava se + de madrugada, levantava se + de noite, levantava se + às quatro, levantava se + às cinco, acordava + de madrugada, acordava + de noite, acordava + às quatro, acordava + às cinco, levantar + de madrugada, levantar + de noite, levantar + às quatro, levantar + às cinco, antes de o sol nascer, antes do sol nascer
  say:
    - Levantava-me às cinco da manhã.
    - Era levantar de noite e ir para o campo.
    - Saíamos antes de o sol nascer.
  remarks:
    - O dia começava muito antes do sol.
    - A essas horas, custa deixar a cama.
  past:
    - O que se comia, a levantar tão cedo?
    - E a que horas se ia para a cama?
pine_woods:
  words: pinhal, pinhais, pinheiros, resina, resineiro, resineiros, eucaliptos
  say:
    - O meu pai andava à resina no pinhal.
    - Íamos ao pinhal apanhar pinhas.
    - Aquilo era tudo pinheiros.
  remarks:
    - De um pinhal aproveitava-se quase tudo.
    - O pinhal tem um cheiro muito seu.
  past:
    - Com quem se costumava ir ao pinhal?
    - Gostava do cheiro do pinhal?
  present:
    - Gosta do cheiro do pinhal?
mushrooms:
  words: cogumelos, míscaros, tortulhos, sanchas
  say:
    - Íamos aos míscaros depois das primeiras chuvas.
    - O meu pai conhecia os cogumelos todos.
    - Fazia-se arroz de míscaros.
  remarks:
    - Os cogumelos pedem quem os conheça bem.
    - Para dar com cogumelos é preciso olho.
  past:
    - Com quem se ia aos cogumelos?
    - Como se cozinhavam os cogumelos?
  present:
    - Como gosta mais dos cogumelos?
snakes:
  words: uma cobra, uma víbora, a cobra, a víbora, cobras, víboras, lacrau
  say:
    - Uma vez apareceu uma cobra na cozinha.
    - Tinha muito medo das cobras.
    - No verão havia víboras no monte.
  remarks:
    - Esses bichos aparecem quando menos se espera.
    - Pouca gente fica indiferente a uma cobra.
  past:
    - Apareciam muitas cobras por esses lados?
    - O que se fazia quando aparecia uma cobra?
  present:
    - As cobras metem-lhe medo?
learned_by_watching:
  event: true
  words: aprendi sozinha, aprendi sozinho, aprendi a ver, aprendi a olhar, ninguém me ensinou
  say:
    - Aprendi sozinha, a ver as outras.
    - Ninguém me ensinou, fui aprendendo.
    - Aprendi a ver o meu pai fazer.
  remarks:
    - Aprender assim pede bom olho.
    - Sem mestre, é preciso muita atenção.
  past:
    - Levou muito tempo a aprender?
    - Chegou a ensinar a alguém o que aprendeu?
the_missus:
  words: minha patroa
  say:
    - A minha patroa fazia um cozido muito bom.
    - Eu e a minha patroa fomos à festa.
    - A minha patroa era muito exigente.
  remarks:
    - Vê-se que a sua patroa conta nessa história.
  past:
    - Como conheceu a sua patroa?
    - Que história da sua patroa gosta de contar?
  present:
    - Como conheceu a sua patroa?
  sad:
    - Quer falar-me um pouco da sua patroa?
wind:
  words: muito vento, tanto vento, está vento, nortada, ventoso
  say:
    - Está muito vento hoje.
    - Com a nortada não se podia estar na praia.
    - O vento assobiava nas janelas.
  remarks:
    - O vento muda logo a cara ao dia.
    - Cada terra conhece os seus ventos.
  past:
    - Que nomes se davam aos ventos, na sua terra?
  present:
    - Na sua terra, que vento é que trazia chuva?
    - Na sua terra fazia muito vento?
cannot_sit_still:
  event: true
  words: não gosto de estar parada, não gosto de estar parado, não gosto de estar quieta, não gosto de estar quieto, não sei estar parada, não sei estar parado, não sei estar quieta, não sei estar quieto, não consigo estar parada, não consigo estar parado, não consigo estar quieta, não consigo estar quieto, nunca estive parada, nunca estive parado, nunca fui de estar parada, nunca fui de estar parado, gosto de estar ocupada, gosto de estar ocupado
  say:
    - Não gosto de estar parada.
    - Nunca fui de estar parado.
    - Tenho de ter sempre alguma coisa nas mãos.
  remarks:
    - Há quem descanse melhor a fazer alguma coisa.
    - Mãos habituadas ao trabalho estranham o descanso.
  past:
    - Com que ocupava as mãos, para não parar?
  present:
    - Com que gosta de ocupar as mãos?
    - Sempre foi assim, de não parar?
seasonal_picking:
  words: apanha do tomate, apanha da fruta, apanha da maçã, apanha da pera, apanha da amêndoa, apanha do morango, apanha da cereja
  say:
    - Andava na apanha do tomate no verão.
    - Íamos em rancho para a apanha da fruta.
    - Ganhava-se pouco na apanha da amêndoa.
  remarks:
    - A fruta madura não espera por ninguém.
    - A apanha pedia muitos braços.
  past:
    - Como era um dia de trabalho na apanha?
    - Com quem se ia para a apanha?
feels_low:
  event: true
  words: estou + em baixo, ando + em baixo, sinto me + em baixo, estou desanimada, estou desanimado, ando desanimada, ando desanimado, não tenho paciência para nada, não me apetece nada
  unless: lá em baixo, cá em baixo, ali em baixo, aqui em baixo
  mood: bad
  say:
    - Hoje estou um bocado em baixo.
    - Ando desanimada, não me apetece nada.
    - Já não tenho paciência para nada.
  remarks:
    - Há dias que pesam mais.
    - Lamento que o ânimo ande em baixo.
  present:
    - Quer contar-me o que lhe tirou o ânimo?
    - O que é que lhe costuma dar algum ânimo?
