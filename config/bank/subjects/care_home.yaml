# Subjects of conversation: daily life in a care home. Model-written.
lunch:
  words: almocei, o almoço + hoje, ao almoço, o almoço estava, o almoço foi, almoçámos, ementa, almoço, almoçar
  unless: pequeno almoço
  say:
    - Hoje o almoço foi carne assada com arroz.
    - Já almocei, comi tudo o que veio no prato.
    - Ao almoço juntava-se toda a gente à mesa.
  remarks:
    - O almoço parte o dia ao meio.
    - A manhã vai toda dar ao almoço.
  past:
    - O que é que gosta mais de comer ao almoço?
    - Quem costumava ter por companhia ao almoço?
    - Como eram os almoços de domingo em sua casa?
  present:
    - O que é que lhe sabe melhor ao almoço?
    - Com quem costuma almoçar?
supper:
  words: jantei, o jantar, ao jantar, jantávamos, jantava, a janta, hora de jantar
  say:
    - Ao jantar comi só uma sopinha e uma maçã.
    - Aqui o jantar é muito cedo.
    - A gente jantava tudo junto, né, na cozinha.
  remarks:
    - Com o jantar, o dia começa a sossegar.
    - Cada casa tem a sua hora de jantar.
  past:
    - Que prato lhe sabe melhor ao jantar?
    - O que é que se costumava jantar em sua casa?
    - Como se passava o serão depois do jantar?
    - Quem é que se juntava à mesa ao jantar?
  present:
    - O que lhe sabe melhor ao jantar?
    - O que gosta de fazer depois do jantar?
breakfast:
  words: pequeno almoço, café da manhã, mata bicho, desjejum
  say:
    - Ao pequeno-almoço como sempre pão com manteiga.
    - O mata-bicho era um bocado de broa e uns figos.
    - O café da manhã era bem cedinho.
  remarks:
    - Cada um tem o seu costume, de manhã.
    - É a primeira refeição que acorda o corpo.
  past:
    - O que não podia faltar ao pequeno-almoço, em sua casa?
    - Quem preparava o pequeno-almoço em sua casa?
    - Como era o pequeno-almoço nos dias de festa?
  present:
    - Como era o pequeno-almoço, quando era criança?
    - Gosta de tomar o pequeno-almoço cedo ou sem pressas?
afternoon_snack:
  words: lanche, lanchar, lanchei, lanchinho, merendar, merenda
  say:
    - Daqui a pouco são horas do lanche.
    - Já lanchei, deram-nos chá e bolachas.
    - À tarde parávamos para merendar à sombra.
  remarks:
    - Um lanche ajuda a passar a tarde.
    - A meio da tarde, qualquer bocadinho sabe bem.
  past:
    - O que lhe sabe melhor ao lanche?
    - O que se comia à merenda, quando era criança?
    - Com quem gostava de lanchar?
  present:
    - Ao lanche, prefere doce ou salgado?
    - Quem lhe costuma fazer companhia ao lanche?
dislikes_the_food:
  event: true
  mood: bad
  words: não gosto da comida, comida + não presta, comida + não sabe a nada, comida + sem sal, comida + insossa, comida + sem sabor, comida + estava fria, comida + vem fria, não gostei do almoço, não gostei do jantar, sempre a mesma comida
  say:
    - A comida aqui não sabe a nada.
    - Não gostei do almoço, estava tudo frio.
    - É sempre a mesma comida, e sem sal nenhum.
  remarks:
    - É pena quando a comida não sabe bem.
    - Comer sem gosto tira a graça à refeição.
  past:
    - Que prato lhe teria sabido bem?
    - De que comida tem mais saudades?
    - Como se temperava a comida em sua casa?
  present:
    - Se pudesse escolher a ementa, o que pedia?
    - De que comida tem mais saudades?
no_appetite:
  event: true
  mood: bad
  words: não tenho apetite, não tenho fome, ando sem apetite, estou sem apetite, perdi o apetite, não me apetece comer, tenho fastio
  say:
    - Ando sem apetite, a comida nem me passa.
    - Hoje não me apetece comer nada.
    - Perdi o apetite, como só um bocadinho.
  remarks:
    - Sem vontade, até comer custa.
    - O fastio é uma coisa aborrecida.
  present:
    - Já falou dessa falta de apetite a alguém daqui?
    - Há alguma comida que ainda lhe saiba bem?
carers:
  words: auxiliar + lar, as auxiliares, a auxiliar, funcionárias, cuidadora, cuidadoras, meninas daqui, meninas do lar, empregadas daqui, animadora, enfermeira + lar, a menina que trata, a menina que tratam, a meninas que trata, a meninas que tratam, as menina que trata, as menina que tratam, as meninas que trata, as meninas que tratam, funcionária
  say:
    - As funcionárias aqui andam sempre numa correria.
    - A auxiliar da manhã é que me ajuda a vestir.
    - A cuidadora vem todo dia e conversa comigo.
  remarks:
    - Quem cuida faz muita diferença no dia.
    - Num lar, muito depende de quem lá trabalha.
  past:
    - O que aprecia mais em quem cuida de si?
    - Com qual das funcionárias tem mais à-vontade?
    - As funcionárias têm tempo para dois dedos de conversa?
  present:
    - O que aprecia mais em quem cuida de si?
    - Com qual das funcionárias tem mais à-vontade?
  sad:
    - Como se tem sentido com quem cuida de si?
room_mate:
  words: colega de quarto, companheira de quarto, companheiro de quarto, vizinha de quarto, vizinho de quarto, cama ao lado, divido o quarto, partilho o quarto
  say:
    - A minha colega de quarto deita-se muito cedo.
    - O senhor da cama ao lado ressona a noite toda.
    - Divido o quarto com uma senhora de Viseu.
  remarks:
    - Partilhar um quarto pede hábito e paciência.
    - No mesmo quarto, conhecem-se os hábitos todos.
  past:
    - Como tem sido, para si, partilhar o quarto?
    - Custou-lhe habituar-se a ter companhia no quarto?
    - De que se conversava no quarto?
  present:
    - Como é, para si, partilhar o quarto?
    - Costumam conversar no quarto, antes de dormir?
  sad:
    - Como se tem sentido no quarto, estes dias?
own_room:
  words: meu quarto, meu quartinho, mesa de cabeceira, mesinha de cabeceira
  say:
    - O meu quarto tem uma janela para o jardim.
    - Gosto de estar no meu quarto com as minhas coisas.
    - O meu quartinho era pequeno, só cabia a cama.
  remarks:
    - Faz falta ter um cantinho nosso.
    - Um quarto diz muito de quem lá dorme.
  past:
    - O que se via da janela do quarto?
    - De que gostava mais no seu quarto?
    - O que guardava à cabeceira?
  present:
    - Que coisa sua mais gosta de ter no quarto?
    - O que se vê da janela do seu quarto?
gymnastics:
  words: ginástica, hidroginástica, fazer exercício, fiz exercício, alongamentos, aula de movimento
  say:
    - Hoje de manhã tivemos ginástica na sala.
    - Faço ginástica duas vezes por semana.
    - Eu fazia hidroginástica com umas amigas.
  remarks:
    - A ginástica em companhia custa menos.
    - Na ginástica, cada um vai ao seu ritmo.
  past:
    - De que parte da ginástica gostava mais?
    - Como se sentiu depois da ginástica?
    - Quem mais andava na ginástica?
  present:
    - De que parte da ginástica gosta mais?
    - A ginástica é com música?
physiotherapy:
  words: fisioterapia, fisioterapeuta, reabilitação, terapeuta
  say:
    - Ando na fisioterapia por causa do ombro.
    - O fisioterapeuta pôs-me a andar nas barras.
    - Fiz fisioterapia durante três meses.
  remarks:
    - A fisioterapia pede muita paciência.
    - É um trabalho de um bocadinho cada dia.
  past:
    - Como correu a fisioterapia?
    - O que custava mais na fisioterapia?
    - Notou-se diferença com a fisioterapia?
  present:
    - O que lhe custa mais na fisioterapia?
    - Que exercícios se fazem na fisioterapia?
walks:
  words: caminhada, caminhadas, dar uma volta, dei uma volta, uma voltinha, passeio a pé, apanhar ar, passear, a caminhar, caminhei, caminhava, dar um passeio, dei um passeio, dar uma voltinha
  say:
    - Depois do almoço fui dar uma voltinha lá fora.
    - Gosto de caminhar de manhã, pela fresca.
    - Aos domingos íamos passear até ao largo.
  remarks:
    - A pé repara-se melhor nas coisas.
    - Uma volta a pé areja as ideias.
  past:
    - Por onde gosta mais de passear?
    - Por onde gostava mais de passear?
    - Quem lhe costumava fazer companhia nos passeios?
  present:
    - Em que é que gosta de reparar, quando passeia?
    - Prefere passear com companhia ou no seu sossego?
  future:
    - Até onde lhe apetece ir passear?
hairdresser:
  words: cabeleireira, cabeleireiro, cortar o cabelo, cortei o cabelo, arranjar o cabelo, arranjei o cabelo, pintar o cabelo, penteado, tranças, permanente + cabelo, fazer a mise, arranjar as unhas
  say:
    - Hoje veio cá a cabeleireira e arranjei o cabelo.
    - Tenho de cortar o cabelo, já está muito comprido.
    - Em nova usava umas tranças até à cintura.
  remarks:
    - O cabelo arranjado dá logo outro ar.
    - O cabelo muda muito uma cara.
  past:
    - Como usava o cabelo na sua mocidade?
    - Que penteados estavam na moda, antigamente?
    - Quem lhe cortava o cabelo, em criança?
  present:
    - Como gosta de usar o cabelo?
    - Como usava o cabelo na sua mocidade?
outings:
  words: excursão, excursões, fomos de passeio, passeio do lar, fomos a um passeio, piquenique, piqueniques
  say:
    - Na semana passada fomos numa excursão ao Minho.
    - Amanhã há um passeio do lar, vamos de carrinha.
    - Fazíamos piqueniques no pinhal com a família toda.
  remarks:
    - Um dia fora dá conversa para muitos.
    - Num passeio, o caminho já conta.
  past:
    - Qual foi a melhor parte do passeio?
    - O que se levava no farnel?
    - Quem mais ia no passeio?
  present:
    - Que sítio escolhia para um passeio?
    - O que não pode faltar num bom farnel?
  future:
    - O que gostava mais de ver nesse passeio?
came_to_the_home:
  event: true
  words: vim para o lar, vim para este lar, entrei para o lar, entrei no lar, estou no lar, estou neste lar, vivo no lar, puseram me + lar, trouxeram me + lar, vim para o asilo, cheguei ao lar, meteram me aqui, meteram me cá, puseram me aqui, puseram me cá, deixaram me aqui, deixaram me cá, estou cá há + anos, estou cá há + meses, desde que vim para aqui, desde que vim para cá
  say:
    - Vim para o lar há dois anos, já não podia estar sozinha.
    - Os meus filhos puseram-me aqui no lar.
    - Estou neste lar desde o verão passado.
  remarks:
    - Vir para um lar é uma grande mudança.
    - Uma casa nova leva tempo a conhecer.
  past:
    - Como foram os primeiros dias no lar?
    - O que fez questão de trazer de casa?
    - Quem lhe deu mais apoio, à chegada ao lar?
  present:
    - Como se tem dado com a vida no lar?
    - Qual é a parte do dia que passa melhor aqui?
misses_own_house:
  event: true
  words: saudades da minha casa, saudade da minha casa, saudades de casa, saudades da minha casinha, falta da minha casa, queria estar na minha casa, minha casa + fechada, não há nada como a nossa casa, quem me dera + minha casa, casa + está fechada, saudades + minha casa
  mood: bad
  say:
    - Tenho tantas saudades da minha casa.
    - A minha casa está lá fechada, e eu aqui.
    - Sinto falta da minha casa, das minhas coisas.
  remarks:
    - Uma casa guarda muito da nossa vida.
    - À nossa casa conhecemos-lhe todos os cantos.
  past:
    - De que cantinho da sua casa gostava mais?
    - O que se via da porta da sua casa?
    - Como eram as manhãs na sua casa?
  present:
    - O que lhe faz mais falta da sua casa?
    - De que cantinho da sua casa gostava mais?
    - O que se via da porta da sua casa?
boredom:
  event: true
  mood: bad
  words: não tenho nada para fazer, não há nada para fazer, dias + todos iguais, tempo não passa, horas não passam, custa a passar, custam a passar, que tédio, aborreço me, dias + tão compridos
  say:
    - Aqui os dias são todos iguais.
    - Não tenho nada para fazer, o tempo não passa.
    - As tardes custam a passar, aqui sentado.
  remarks:
    - Os dias parados custam a passar.
    - Sem ocupação, as horas parecem maiores.
  present:
    - O que é que dantes lhe fazia o tempo voar?
    - O que lhe apetecia fazer, se pudesse escolher?
    - Qual é a parte do dia que custa mais a passar?
feels_lonely:
  event: true
  words: sinto me + sozinha, sinto me + sozinho, me sinto + sozinha, me sinto + sozinho, sinto me só, sinto me muito só, solidão, não tenho com quem falar, não tenho ninguém, estou + tão sozinha, estou + tão sozinho, estou + muito sozinha, estou + muito sozinho, estou + sempre sozinha, estou + sempre sozinho, ninguém fala comigo
  mood: bad
  say:
    - Sinto-me muito sozinha, principalmente à noite.
    - Passo dias em que não tenho com quem falar.
    - A solidão é o pior de tudo.
  remarks:
    - A falta de companhia pesa muito.
    - Faz falta ter com quem trocar umas palavras.
  past:
    - O que lhe dava algum consolo, nessa solidão?
    - De quem sentia mais falta?
    - Houve alguém que lhe fizesse companhia?
  present:
    - De que companhia sente mais falta?
    - Em que altura do dia a solidão pesa mais?
    - Com quem lhe sabe bem conversar?
bad_night:
  event: true
  words: dormi mal, durmo mal, dormi muito mal, não dormi, não consigo dormir, não consegui dormir, não preguei olho, noite em claro, insónia, insónias, insônia, durmo pouco, dormi pouco, não prego olho, não durmo, noite + às voltas na cama, passei mal a noite, acordo + de noite
  mood: bad
  say:
    - Esta noite não preguei olho.
    - Durmo mal, acordo às três e já não pego no sono.
    - Não consegui dormir, fiquei virando na cama.
  remarks:
    - As noites sem sono são muito compridas.
    - Uma noite mal dormida pesa no dia seguinte.
  past:
    - O que é que lhe tirou o sono?
    - Como se sentiu depois dessa noite mal dormida?
    - Em que pensava, enquanto o sono não vinha?
  present:
    - O que é que lhe costuma tirar o sono?
    - Como passa o tempo quando o sono não vem?
slept_well:
  event: true
  mood: good
  words: dormi bem, dormi muito bem, durmo bem, dormi a noite toda, dormi como uma pedra, dormi como um anjo, dormi que nem
  say:
    - Esta noite dormi muito bem.
    - Dormi a noite toda, nem dei por nada.
    - Graças a Deus durmo bem.
  remarks:
    - Uma noite bem dormida vale muito.
    - Com o sono em dia, tudo custa menos.
  past:
    - O que é que ajuda a dormir assim tão bem?
    - Costuma dormir assim tão bem?
    - Sempre foi de acordar cedo?
  present:
    - Qual é o seu segredo para dormir bem?
    - Sempre foi de acordar cedo?
nap:
  words: sesta, sestas, soneca, cochilo, cochilar, passar pelas brasas, passei pelas brasas
  say:
    - Depois do almoço durmo sempre a sesta.
    - Passei pelas brasas aqui no cadeirão.
    - No verão dormia-se a sesta debaixo de uma árvore.
  remarks:
    - A sesta é um costume bem antigo.
    - O sono da tarde chega de mansinho.
  past:
    - Qual foi o melhor sítio onde já dormiu a sesta?
    - Sempre teve o hábito da sesta?
    - Na sua terra, parava tudo à hora da sesta?
  present:
    - Onde lhe sabe melhor a sesta?
    - Sempre teve o hábito da sesta?
night_dreams:
  event: true
  words: sonhei com, sonhei que, noite + sonhei, tive um sonho, sonho muito com, pesadelo + tive, tenho pesadelos
  say:
    - Esta noite sonhei com a minha mãe.
    - Sonhei que andava outra vez na minha aldeia.
    - Tive um sonho muito esquisito.
  remarks:
    - Há sonhos que parecem mesmo verdade.
    - A dormir, a cabeça vai muito longe.
  past:
    - Costuma sonhar muito, de noite?
    - O que mais acontecia nesse sonho?
    - É um sonho que costuma voltar?
  present:
    - Como se sente ao acordar desses sonhos?
    - Há algum sonho que volte muitas vezes?
forgets_things:
  event: true
  mood: bad
  words: esqueço me de tudo, esqueço tudo, ando muito esquecida, ando muito esquecido, ando esquecida, ando esquecido, memória + falha, memória já não, cabeça já não, esqueço me das coisas, esqueço me dos nomes, memória + fraca
  say:
    - Ando muito esquecida, não sei onde ponho as coisas.
    - A minha cabeça já não é o que era.
    - Esqueço tudo, a memória tá fraca.
  remarks:
    - É aborrecido quando a memória foge.
    - Aqui conversa-se sem pressa nenhuma.
  present:
    - Esses esquecimentos dão-lhe preocupação?
    - De que tempos lhe sabe melhor falar?
bingo:
  words: bingo, loto
  say:
    - Hoje à tarde jogámos ao bingo na sala.
    - Ganhei duas vezes ao loto.
    - Às quartas há bingo e eu nunca falto.
  remarks:
    - No bingo, tudo depende de um número.
    - É um jogo que pede ouvido atento.
  past:
    - Tinha algum número da sorte, no bingo?
    - Qual era o prémio para quem enchia o cartão?
  present:
    - Costuma ter sorte com os números do cartão?
    - Há prémio para quem enche o cartão?
likes_the_home:
  event: true
  mood: good
  words: gosto de estar aqui, gosto de cá estar, gosto muito de estar aqui, sinto me bem aqui, aqui + tratam me bem, aqui + tratam me muito bem, sou bem tratada, sou bem tratado, gosto deste lar, aqui não me falta nada
  say:
    - Gosto de cá estar, tratam-me muito bem.
    - Aqui não me falta nada.
    - Sou bem tratada e tenho companhia.
  remarks:
    - É bom saber que se sente bem aqui.
    - Estar bem onde se vive conta muito.
  present:
    - O que lhe agrada mais na vida aqui?
    - Com quem se dá melhor por cá?
    - Qual é o melhor momento do seu dia?
enjoyed_a_meal:
  event: true
  words: almoço + estava bom, almoço + estava muito bom, jantar + estava bom, comida + estava boa, comida + estava muito boa, almoço + soube me, comi muito bem, almocei bem, almocei muito bem, gostei do almoço, comida + é boa, comida + é muito boa, come se bem
  mood: good
  say:
    - Hoje o almoço estava muito bom.
    - Comi muito bem, até repeti.
    - A comida estava boa, bem apuradinha.
  remarks:
    - Uma boa refeição anima logo o dia.
    - Comida bem feita até conforta.
  past:
    - Qual é o segredo de um prato assim bem feito?
    - Essa refeição fez-lhe lembrar a comida de casa?
    - Que outro prato gostava de ver na ementa?
other_residents:
  words: utentes, residentes, colegas do lar, pessoas do lar, colegas de mesa, sala de convívio
  say:
    - Passo a tarde na sala de convívio com os outros.
    - Há utentes que quase não falam.
    - As minhas colegas de mesa são muito conversadoras.
  remarks:
    - Num lar juntam-se vidas muito diferentes.
    - Viver com tanta gente tem que se lhe diga.
  past:
    - Como tem sido o convívio aqui no lar?
    - Com quem tem conversado mais, no lar?
    - Encontrou no lar alguém da sua terra?
  present:
    - Com quem gosta mais de conversar, no lar?
    - De que se costuma falar na sala?
day_centre:
  words: centro de dia, universidade sénior, centro de convívio
  say:
    - Antes andava no centro de dia.
    - A carrinha do centro de dia vem buscar-me às nove.
    - Inscrevi-me na universidade sénior.
  remarks:
    - Um centro assim dá outro ritmo à semana.
    - Sempre é um motivo para sair de casa.
  past:
    - De que gostava mais, no centro?
    - Fez amizades no centro?
  present:
    - O que gosta mais de fazer no centro?
    - Tem feito amizades no centro?
early_riser:
  event: true
  words: acordo cedo, acordo muito cedo, acordei cedo, acordei muito cedo, levanto me cedo, levanto me muito cedo, acordo sempre cedo
  say:
    - Acordo sempre cedo, ainda é de noite.
    - Hoje acordei muito cedo.
    - Levanto-me cedo, já é o hábito.
  remarks:
    - De manhã cedo há outro sossego.
    - Quem madruga tem a manhã mais comprida.
  past:
    - Como passou essas primeiras horas da manhã?
    - Sempre foi de madrugar?
  present:
    - Como passa as primeiras horas da manhã?
    - O hábito de madrugar vem de longe?
at_the_window:
  words: à janela + ver, olhar pela janela, da minha janela, na varanda, ver quem passa
  unless: debaixo da minha janela
  say:
    - Fico à janela a ver quem passa.
    - Da minha janela vejo as árvores e a estrada.
    - Sentava-me na varanda ao fim da tarde.
  remarks:
    - Há sempre alguma coisa para ver lá fora.
    - Uma janela faz a sua companhia.
  past:
    - A que horas gostava mais de estar à janela?
    - A que horas havia mais movimento na rua?
    - Conversava-se com quem passava na rua?
  present:
    - Costuma passar muito tempo à janela?
    - A que hora do dia a vista é mais bonita?
depends_on_others:
  event: true
  mood: bad
  words: dependo dos outros, depender dos outros, preciso de ajuda para tudo, não consigo fazer nada, já não posso fazer nada, não gosto de dar trabalho, não quero dar trabalho
  say:
    - Agora dependo dos outros para tudo.
    - Já não posso fazer nada, e eu que era tão despachada.
    - Não gosto de dar trabalho a ninguém.
  remarks:
    - Custa precisar dos outros.
    - Não é fácil esperar pela mão de alguém.
  present:
    - O que lhe custa mais, em precisar de ajuda?
    - Que coisas faz questão de fazer à sua maneira?
stuck_indoors:
  event: true
  mood: bad
  words: nunca saio daqui, já não saio, quase não saio, não saio do quarto, sempre aqui fechada, sempre aqui fechado, não vou à rua
  say:
    - Já não saio, passo os dias aqui dentro.
    - Estou sempre aqui fechada.
    - Há semanas que não vou à rua.
  remarks:
    - Muito tempo entre paredes cansa.
    - O ar da rua faz falta.
  present:
    - De que sente mais falta, lá de fora?
    - Se pudesse sair um bocadinho, aonde ia?
