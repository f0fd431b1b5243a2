# Subjects of conversation: moving and emigration. Model-written.
moved_to_city:
  event: true
  words: vim para lisboa, viemos para lisboa, vim para o porto, viemos para o porto, vim para a cidade, viemos para a cidade, vim pra cidade, fui viver para a cidade, vim para são paulo, vim pra são paulo, viemos para são paulo, vim para a capital, saí da aldeia, deixei a aldeia, saí da minha terra
  say:
    - Vim para Lisboa com dezasseis anos e uma mala de cartão.
    - Saí da aldeia para procurar uma vida melhor.
    - Eu vim pra São Paulo sozinho, não conhecia ninguém.
  remarks:
    - Mudar de terra é começar quase tudo de novo.
    - A cidade tem outro ritmo.
  past:
    - O que mais estranhou quando chegou à cidade?
    - Como foram os primeiros dias na cidade?
    - Tinha alguém à sua espera na cidade?
    - De que sentiu mais falta, da terra que deixou?
moved_house:
  event: true
  words: mudei de casa, mudámos de casa, mudei me, mudámo nos, me mudei, nos mudámos, nos mudamos, a gente se mudou, a gente mudou para, mudamos para, fui morar, fomos morar, vim morar, viemos morar, fui viver para, fomos viver para
  say:
    - Depois fomos morar para outra terra, mais perto do trabalho.
    - Mudámos de casa quando nasceu o terceiro.
    - Aí a gente se mudou pra outro bairro.
  remarks:
    - Mudar de casa mexe com a vida toda.
    - Cada casa marca um tempo da vida.
  past:
    - Como foram os primeiros tempos na nova morada?
    - O que é que mais estranhou com essa mudança?
    - O que deixou saudades, do sítio onde morava antes?
birthplace:
  event: true
  words: nasci em, nasci no, nasci na, nasci numa, nasci num, sou natural de, minha terra natal, cidade onde nasci, terra onde nasci, nascido e criado, nascida e criada, sou de + freguesia, sou de + concelho, sou de + aldeia, sou de uma terra, sou de uma aldeia, sou lá de, fui nascido, fui nascida
  unless: nasci em mil, nasci no dia, nasci no ano, nasci em casa, nasci no hospital, nasci numa família, nasci em janeiro, nasci em fevereiro, nasci em março, nasci em abril, nasci em maio, nasci em junho, nasci em julho, nasci em agosto, nasci em setembro, nasci em outubro, nasci em novembro, nasci em dezembro
  say:
    - Nasci numa aldeia pequenina, ao pé da serra.
    - Sou natural de Viseu, nascida e criada lá.
    - Eu nasci no interior, numa cidadezinha bem pequena.
  remarks:
    - A terra onde se nasce deixa marca.
    - Gosto de saber de onde as pessoas são.
  past:
    - O que é que a terra onde nasceu tem de mais bonito?
    - De que viviam as pessoas na terra onde nasceu?
    - Qual é o lugar mais bonito da terra onde nasceu?
    - Ainda tem família na terra onde nasceu?
  present:
    - O que tem de especial a terra onde nasceu?
    - Ainda tem gente sua na terra onde nasceu?
home_town:
  words: minha terra, nossa terra, lá na terra, ir à terra, terrinha, minha cidade, conterrâneo, conterrâneos, minha freguesia, minha vila, fui à terra, ia à terra, íamos à terra, vou à terra
  say:
    - Na minha terra toda a gente se conhecia.
    - Todos os anos íamos à terra no verão.
    - Lá na minha cidade é tudo muito tranquilo.
  remarks:
    - A nossa terra tem sempre um lugar à parte.
    - Cada terra tem o seu feitio.
  past:
    - Do que tem mais saudades, lá da sua terra?
    - Onde é que as pessoas da sua terra se juntavam?
    - Que costumes havia na sua terra?
  present:
    - O que mostrava primeiro a quem visitasse a sua terra?
    - A sua terra está muito mudada?
village:
  words: aldeia, aldeias, aldeola, lugarejo, povoado, povoação, vilarejo, cidadezinha
  say:
    - A aldeia tinha meia dúzia de casas e uma capela.
    - Na aldeia ninguém fechava a porta à chave.
    - Era um povoado pequeno, só tinha uma rua.
  remarks:
    - Numa terra pequena todos se conhecem.
    - A vida de aldeia tem o seu próprio ritmo.
  past:
    - De que viviam as pessoas, lá na aldeia?
    - Onde é que o povo da aldeia se juntava?
    - De que viviam as pessoas dessa aldeia?
  present:
    - O que tem essa aldeia de mais bonito?
    - Ainda vive muita gente nessa aldeia?
emptied_village:
  event: true
  words: aldeia + deserta, aldeia + abandonada, aldeia + vazia, já lá não mora ninguém, já não mora lá ninguém, só ficaram os velhos, terras abandonadas, campos abandonados, desertificação
  mood: bad
  say:
    - A aldeia está deserta, só ficaram os velhos.
    - Já lá não mora ninguém, está tudo a cair.
    - Faz pena ver os campos abandonados.
  remarks:
    - Faz pena ver uma terra esvaziar-se.
    - Sem gente, uma terra fica muito calada.
  past:
    - Como era essa terra quando estava cheia de gente?
    - Para onde foi a gente dessa terra?
    - Que sons se ouviam dantes nessa terra?
  present:
    - Como era essa terra quando estava cheia de gente?
    - Para onde foi a gente dessa terra?
neighbourhood:
  words: bairro, bairros, minha rua, nossa rua, periferia, arredores, subúrbio
  say:
    - No meu bairro toda a gente se conhecia.
    - A nossa rua tinha uma mercearia e uma taberna.
    - O bairro cresceu muito, antes era só mato.
  remarks:
    - Um bairro é quase uma terra pequena.
    - São as pessoas que fazem um bairro.
  past:
    - No bairro, as pessoas conheciam-se todas?
    - Onde é que as pessoas do bairro se encontravam?
    - Que figuras do bairro toda a gente conhecia?
  present:
    - O que é que esse bairro tem de melhor?
    - O que mudou mais nesse bairro?
left_home:
  event: true
  words: saí de casa dos meus pais, saí da casa dos meus pais, deixei a casa dos meus pais, fugi de casa, fui morar sozinho, fui morar sozinha, fui viver sozinho, fui viver sozinha
  say:
    - Saí de casa dos meus pais aos dezoito anos.
    - Fugi de casa com a roupa que tinha no corpo.
    - Aí eu fui morar sozinha, num quartinho.
  remarks:
    - Sair de casa é um passo grande.
    - Viver por conta própria obriga a crescer depressa.
  past:
    - Como foram os primeiros tempos por sua conta?
    - O que levou consigo quando saiu de casa?
    - Como reagiu a família quando saiu de casa?
emigrated:
  event: true
  words: emigrei, emigrámos, fui emigrante, fomos emigrantes, estive emigrado, estive emigrada, fui para o estrangeiro, fui para a frança, fui para frança, fomos para frança, fui para a alemanha, fui para a suíça, fui para o luxemburgo, fui para a venezuela, fui para o canadá, trabalhei em frança, trabalhei na alemanha, trabalhei na suíça, estive + anos em França, estive + anos na França, estive + anos na Alemanha, estive + anos na Suíça, estive + anos no Luxemburgo, estive + anos no Canadá, estive + anos na Venezuela, estive + anos na América, vivi + anos em França, vivi + anos na França, vivi + anos na Alemanha, vivi + anos na Suíça, vivi + anos no Luxemburgo, vivi + anos no Canadá, vivi + anos na Venezuela, vivi + anos na América, estivemos + anos em França, estivemos + anos na França, estivemos + anos na Alemanha, estivemos + anos na Suíça, estivemos + anos no Luxemburgo, estivemos + anos no Canadá, estivemos + anos na Venezuela, estivemos + anos na América, vivemos + anos em França, vivemos + anos na França, vivemos + anos na Alemanha, vivemos + anos na Suíça, vivemos + anos no Luxemburgo, vivemos + anos no Canadá, vivemos + anos na Venezuela, vivemos + anos na América, fomos para a França, fomos para a Alemanha, fomos para a Suíça, fui para a América
  say:
    - Emigrei em sessenta e oito, cá não havia futuro.
    - Fui para a França e estive lá trinta anos.
    - Trabalhei na Alemanha até juntar para a casa.
  remarks:
    - É preciso coragem para ir para outro país.
    - Fazer vida noutro país muda uma pessoa.
  past:
    - O que lhe custou mais, ao chegar ao estrangeiro?
    - O que mais estranhou nesse país?
    - Quem lhe deu a mão quando chegou a esse país?
    - De que sentia mais falta, lá fora?
emigration:
  words: emigração, emigrante, emigrantes, emigrou, emigraram, emigrar, emigrado, emigrada, imigrante, imigrantes, imigração, no estrangeiro
  say:
    - Os homens da aldeia emigraram quase todos.
    - Tenho um filho emigrado, só vem em agosto.
    - Meus avós eram imigrantes, vieram sem nada.
  remarks:
    - A emigração marcou muitas famílias.
    - Quem emigra fica com duas terras.
  past:
    - O que mudava numa família quando alguém emigrava?
    - Como se sabiam notícias de quem emigrava?
    - O que contavam os emigrantes da vida lá fora?
  present:
    - O que acha que custa mais a quem vive noutro país?
    - Como se matam as saudades de quem está emigrado?
crossed_border:
  event: true
  words: a salto, passador, passadores, atravessar a fronteira + noite, passei a fronteira, passámos a fronteira, clandestino + fronteira
  unless: sapatos a salto
  say:
    - Fui a salto, atravessámos os Pirenéus a pé.
    - O meu irmão pagou dez contos ao passador.
    - Passámos a fronteira de noite, cheios de medo.
  remarks:
    - Arriscava-se muito para passar a fronteira.
    - Era uma viagem sem nenhuma garantia.
  past:
    - O que custava mais, nessa passagem da fronteira?
    - O que é que se levava numa viagem a salto?
    - Como foi a chegada ao outro lado da fronteira?
new_language:
  words: aprender a língua, aprendi a língua, não sabia a língua, não falava a língua, aprendi francês, aprender francês, falar francês, falar alemão, falar inglês, aprender inglês, aprendi inglês, outra língua, idioma
  say:
    - Cheguei lá e não sabia a língua, era tudo por gestos.
    - Aprendi francês a ouvir as patroas.
    - Eu tive que aprender inglês na marra.
  remarks:
    - Outra língua é outro mundo.
    - Uma língua nova leva tempo a entrar no ouvido.
  past:
    - O que custava mais a aprender nessa língua?
    - Houve algum mal-entendido engraçado por causa da língua?
    - Que palavras dessa língua lhe ficaram?
  present:
    - O que acha mais difícil nessa língua?
    - Que palavra dessa língua acha mais bonita?
came_back:
  event: true
  words: voltei para portugal, voltámos para portugal, regressei a portugal, regressámos, voltei para a terra, voltámos para a terra, voltei para a minha terra, voltei de vez, viemos de vez, vim de vez, voltei para o brasil
  say:
    - Ao fim de trinta anos voltámos para Portugal.
    - Voltei para a terra quando me reformei.
    - Viemos de vez em oitenta e cinco.
  remarks:
    - Voltar também é um recomeço.
    - Quem volta vê a terra com outros olhos.
  past:
    - O que encontrou de diferente quando voltou?
    - O que lhe soube melhor, no regresso?
    - O que pesou na decisão de voltar?
letters_home:
  words: escrevia cartas, escrever cartas, cartas + família, aerograma, aerogramas, por carta, recebia cartas, telegrama, telegramas, mandava cartas
  say:
    - Escrevia cartas à minha mãe todas as semanas.
    - Os aerogramas demoravam quinze dias a chegar.
    - A gente só tinha notícia por carta.
  remarks:
    - As notícias por escrito tinham outro peso.
    - Uma carta pode ler-se muitas vezes.
  past:
    - Como era esperar por notícias pelo correio?
    - O que é que se contava nessas cartas?
    - Ficou guardada alguma dessas cartas?
  present:
    - A quem gostava de escrever uma carta?
    - O que tem uma carta que um telefonema não tem?
sent_money_home:
  event: true
  words: mandava dinheiro, mandar dinheiro, enviava dinheiro, ajudar os meus pais, ajudar em casa + dinheiro, entregava + ordenado, sustentar a família, sustentava a família, sustentar a casa, sustentava a casa
  say:
    - Todos os meses mandava dinheiro para a terra.
    - Entregava o ordenado inteiro à minha mãe.
    - Eu tinha que trabalhar pra sustentar a família.
  remarks:
    - Ajudar a sustentar os seus é grande responsabilidade.
    - Uma ajuda dessas conta muito numa casa.
  past:
    - O que dizia a família dessa ajuda?
    - Depois de ajudar a família, sobrava alguma coisa?
    - Quantas pessoas contavam com essa ajuda?
settling_in:
  event: true
  words: custou me a habituar, custou a adaptar, me adaptar, adaptar me, me adaptei, adaptei me, não conhecia ninguém, estranhei muito, me acostumar
  say:
    - Ao princípio estranhei muito, não conhecia ninguém.
    - Custou-me a habituar àquela vida.
    - Demorei pra me adaptar, era tudo diferente.
  remarks:
    - Uma pessoa leva tempo a habituar-se.
    - Os primeiros tempos costumam ser os mais estranhos.
  past:
    - O que é que mais ajudou a habituar-se?
    - Quem foi a primeira pessoa a dar-lhe a mão?
    - O que é que mais estranhou, ao princípio?
  present:
    - O que é que mais estranha, por enquanto?
    - O que é que tem ajudado a habituar-se?
never_left:
  event: true
  words: nunca saí da minha terra, nunca saí da aldeia, nunca saí de portugal, nunca emigrei, sempre vivi na mesma, sempre morei no mesmo, sempre morei aqui, vivi sempre na mesma
  say:
    - Nunca saí da minha terra, nem tive vontade.
    - Os meus irmãos foram todos, eu nunca emigrei.
    - Eu sempre morei aqui, no mesmo bairro.
  remarks:
    - Quem fica conhece a terra como ninguém.
    - Uma vida no mesmo lugar cria raízes fundas.
  past:
    - O que viu mudar mais na sua terra?
    - O que é que mais lhe agrada na sua terra?
    - Alguma vez teve vontade de ir para outro lado?
arrived_with_nothing:
  event: true
  words: cheguei sem nada, chegámos sem nada, vim sem nada, viemos sem nada, roupa do corpo, começar do zero, comecei do zero, começámos do nada, mala de cartão
  say:
    - Cheguei sem nada, só com uma mala de cartão.
    - Começámos do nada, nem uma cama tínhamos.
    - A gente veio só com a roupa do corpo.
  remarks:
    - Começar do nada pede muita força.
    - Num começo assim, cada coisa conta.
  past:
    - O que fez mais falta, nesse começo sem nada?
    - Quem deu a primeira ajuda, nesse começo?
    - Qual foi a primeira coisa que se conseguiu comprar?
