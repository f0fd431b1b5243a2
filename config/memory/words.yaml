# Model-written. The words by which memories and questions are read. Accents and case do not count.

# Masculine/feminine. Plurals follow by rule.
relations: >
  marido/mulher pai/mãe sogro/sogra padrinho/madrinha filho/filha neto/neta bisneto/bisneta irmão/irmã avô/avó tio/tia
  primo/prima sobrinho/sobrinha genro/nora cunhado/cunhada afilhado/afilhada enteado/enteada compadre/comadre
  amigo/amiga vizinho/vizinha colega/colega namorado/namorada
  cão/cadela gato/gata canário/canária periquito/periquita papagaio/papagaia boi/vaca bode/cabra burro/burra macho/mula cavalo/égua coelho/coelha
other_words_for_relations:
  {esposo: marido, homem: marido, esposa: mulher, netinho: neto, netinha: neta, netinhos: netos, netinhas: netas,
   mano: irmão, mana: irmã, paizinho: pai, mãezinha: mãe, cãozinho: cão, cachorro: cão, cadelinha: cadela,
   gatinho: gato, gatinha: gata, rapaz: filho, rapariga: filha, rapazes: filhos, raparigas: filhas,
   moço: filho, moça: filha, patroa: mulher, velhote: pai, velhota: mãe,
   falecido: marido, falecida: mulher, ex-marido: marido, ex-mulher: mulher, maridinho: marido, filhinho: filho, filhinha: filha,
   bisnetinho: bisneto, bisnetinha: bisneta, avozinho: avô, avozinha: avó, cadelita: cadela, cãozito: cão, burrinho: burro, burrinha: burra,
   companheiro: marido, companheira: mulher}
# Whose husband or wife each of these is.
spouse_of: {genro: filha, nora: filho}
relations_of_relations:
  {marido de filha: genro, mulher de filho: nora, filho de filho: neto, filho de filha: neto, filha de filho: neta, filha de filha: neta}
# These name a relation only after "meu" or "minha".
only_if_owned: homem mulher rapaz rapariga moço moça patroa velhote velhota falecido falecida companheiro companheira macho mano mana
# A person has one of each.
unique: marido mulher pai mãe sogro sogra padrinho madrinha
# What "família" covers among the subjects to avoid.
family: maridos pais sogros filhos netos bisnetos irmãos avós tios primos sobrinhos genros cunhados
# Besides those of config/variety/words.yaml, for text that comes without capitals.
men: >
  Abel Abílio Adelino Adriano Agostinho Albano Albino Amadeu Américo Aníbal Arlindo Armindo Arnaldo Augusto Bento Chico
  Custódio Dinis Domingos Ernesto Fábio Gaspar Gil Gustavo Hélder Horácio Inácio Jacinto Jaime Lourenço Manel Martim
  Nelson Óscar Quim Raul Renato Rogério Salvador Sebastião Serafim Simão Tó Valdemar Vicente Xavier
  Acácio Adão Adolfo Adérito Alcides Alcino Aldo Alexandre Alfredo Alípio Altino Álvaro Amândio Amaro Amílcar Anacleto Anselmo Antero
  Aristides Armando Arménio Arsénio Artur Aurélio Avelino Baltazar Basílio Belarmino Belmiro Benjamim Bernardino Bernardo Caetano Camilo
  Cândido Casimiro Celestino César Cipriano Clemente Constantino Cristiano Cristóvão Damião Dário David Delfim Diamantino Dionísio Edgar
  Edmundo Egídio Elias Eliseu Emídio Emílio Eugénio Eurico Eusébio Evaristo Ezequiel Faustino Fausto Feliciano Felisberto Félix Fernão
  Firmino Florêncio Fortunato Frederico Germano Gervásio Gilberto Gregório Gualter Heitor Herculano Hermínio Hilário Hugo Humberto
  Idalécio Ilídio Isidro Ismael Ivo Januário Jerónimo Jesuíno Joel Juvenal Laurindo Lauro Leandro Leonardo Leonel Leopoldo Lino Lucas Luciano
  Lúcio Marcelino Marcelo Márcio Marco Marcos Martinho Mateus Matias Maurício Mauro Maximino Moisés Narciso Nicolau Norberto Octávio Olímpio
  Orlando Osvaldo Otávio Patrício Paulino Plácido Porfírio Quintino Raimundo Ramiro Reinaldo Rodolfo Rolando Romão Romeu Rúben Rufino Samuel Sandro
  Saul Severino Silvério Silvestre Silvino Sílvio Tadeu Telmo Teodoro Teófilo Tibério Timóteo Tomé Toni Ulisses Valentim Valter Venâncio
  Veríssimo Virgílio Viriato Vitorino Zacarias Zeca Zeferino
women: >
  Adelaide Adelina Albertina Alda Alzira Amália Andreia Antónia Arminda Augusta Aurora Bárbara Benedita Cândida Carlota Carmo
  Cecília Celeste Célia Cláudia Constança Deolinda Dulce Elisa Elvira Ermelinda Fátima Felismina Francisca Gracinda Idalina
  Ilda Isaura Joaquina Judite Lídia Lucinda Mafalda Natália Odete Olga Olinda Otília Palmira Raquel Rosário Rute Sílvia Sónia
  Vera Virgínia Zulmira
  Adélia Adosinda Adriana Aida Albina Alcina Alexandra Almerinda Amélia Anabela Angelina Ângela Anita Arlete Armanda Assunção Áurea Aurélia
  Balbina Belmira Benvinda Bernardete Berta Bia Bruna Cacilda Camila Carina Carmen Carminda Casimira Cátia Celina Cesaltina Cidália Clarinda Clarisse
  Clementina Clotilde Cremilde Custódia Dália Dalila Daniela Débora Delfina Diamantina Diana Dina Dolores Donzília Dora Edite Eduarda Elisabete
  Elsa Elza Ema Emília Encarnação Engrácia Ercília Ernestina Esmeralda Estela Ester Etelvina Eugénia Eulália Eunice Eva Fernanda Filomena Flora Florbela
  Florinda Gabriela Georgina Germana Gertrudes Gina Gisela Glória Graciete Guida Guilhermina Guiomar Henriqueta Hermínia Hortense Ilídia Inácia Iolanda
  Iracema Irene Íris Isilda Ivone Jacinta Jéssica Josefa Josefina Juliana Julieta Justina Lara Laurentina Laurinda Leocádia Leonilde Leontina
  Leopoldina Letícia Lígia Liliana Lina Lisete Lúcia Luciana Lucília Ludovina Luzia Madalena Magda Manuela Mara Márcia Marília Marina Marisa Marlene
  Melissa Micaela Milú Miquelina Mónica Nádia Natércia Nélia Neuza Noémia Ofélia Olímpia Olívia Ondina Orlanda Patrícia Paulina Perpétua
  Piedade Pilar Preciosa Regina Renata Rosalina Rosália Rosinda Sabina Salomé Sandra Silvina Solange Soraia Susana Tânia Tatiana Telma Teodora
  Umbelina Valentina Vanda Vanessa Vânia Verónica Violante Viviana Zélia Zita
places: >
  Portugal Lisboa Porto Coimbra Braga Aveiro Viseu Évora Faro Setúbal Leiria Santarém Beja Bragança Guimarães Viana Sintra
  Nazaré Portalegre Tomar Lamego Chaves Covilhã Peniche Olhão Almada Gaia Cascais Funchal Algarve Alentejo Minho Ribatejo
  Douro Açores Espanha França Paris Alemanha Suíça Luxemburgo Bélgica Holanda Inglaterra Londres Itália Roma Brasil Canadá
  América Venezuela Austrália Angola Luanda Moçambique Guiné Macau

# Between a relation and its name: "a minha neta, que se chama Rita".
links: ', : só que se é são era eram foi o a mais velho velha novo nova dona senhor senhora sr. d.'
# Between "minha" and the relation: "a minha querida neta".
qualifiers: outro outra querido querida falecido falecida saudoso saudosa melhor grande primeiro primeira segundo segunda único única rico rica
# They tell one daughter from another.
distinctions: outro velho novo primeiro segundo

# They ask for nothing and tell nothing.
empty: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à às pelo pela pelos pelas por para pra com e ou
  que quê me te se lhe lhes meu minha meus minhas nosso nossa nossos nossas seu sua seus suas eu tu nós ele ela eles elas dele dela deles delas
  você mim comigo muito muita muitos muitas tão tanto imenso mais bem mesmo lá cá ali aí aqui agora já ainda afinal então mas também
  sempre só não nunca nem sim pois este esta esse essa aquele aquela isso isto aquilo algum alguma alguns algumas coisa coisas
  qual quais quem onde aonde donde quando como quanto quanta quantos quantas porque olhe olha ó oh ai ah ora menina menino robô
  favor acaso antigamente dantes antes atão pá homem senhor senhora veja credo ui combinado marcada combinada previsto vossemecê diga lembre fale conte recorde relembre sobre acerca feito marcado número altura tempo tempos vida mundo toda todo tudo todos todas vez tipo género nada ver será
  exatamente certo assim realmente até gente dia dias há feira atualmente costume verdade
alive: [é vivo, é viva, está vivo, está viva, estará vivo, estará viva, ainda vive, que é feito, entre nós]
empty_phrases: [ao certo, por acaso, se faz favor, se calhar, a mim, minha querida]
empty_verbs: acontecer achar perguntar ser estar ter haver fazer ir ficar andar costumar saber lembrar recordar dizer contar falar esquecer poder dar

# Dropped from the start of a clause.
openings: >
  e mas então pois olhe olha ó oh ai ah eh ora bem bom pronto enfim sabe sabes sabia olá espere senhor senhora ui credo homem menina robô sim também
  afinal aliás minto perdão desculpe desculpa
opening_phrases: [que digo eu, que estou eu a dizer, o que é que eu digo, espere lá, espere aí, que estupidez, que tolice, que parvoíce, bom dia, boa tarde, boa noite, sabe que, sabes que, sabia que, olhe que, olha que, é que, por acaso,
  já agora, fique a saber que, ou melhor, quer dizer, quero dizer, queria dizer, enganei-me, eu enganei-me, fiz confusão, disse mal,
  estava enganada, estava enganado, que disparate, que cabeça a minha, há bocado, há pouco, percebeu mal, na verdade,
  não se esqueça que, não se esqueça de que, lembre-se que, lembre-se de que, nada disso, está enganado, está enganada]
# With one of these two lists, a turn corrects what was told.
mistakes: [estupidez, tolice, parvoíce, asneira, estou tonta, estou tonto, estou parva, estou parvo, qual quê, confundo, troco sempre,
  espere, retifico, corrijo, corrigir, emendo, emendar, trocado, trocada, baralhada, baralhado, não é bem, disse-lhe mal, lapso, afinal, aliás, minto, perdão, enganei-me, me enganei, engano, enganado, enganada, ou melhor, queria dizer, confusão, confundi,
  disse mal, percebeu mal, nada disso, na verdade, troquei, baralhei, desculpe, disparate, que cabeça, eu disse]
changes: [mudou, mudaram, mudei, passou para, adiada, adiado, adiaram]
# They open a question about what was told, with or without a question mark.
asking: [se sabe, se sabes, ora diga, queria saber, gostava de saber, lembra-se, lembras-te, se lembra, te lembras, recorda-se, recordas-te, ainda sabe, ainda sabes, diga-me, diz-me, diga lá,
  diz lá, sabe dizer, sabe-me dizer, sabes dizer, lembre-me, lembra-me, relembre-me, recorde-me, já lhe disse, já te disse,
  já lhe contei, já te contei, já lhe falei, já te falei, fale-me, fala-me]
# A request to forget holds one of the first list. Those of the second say nothing of what is to be forgotten.
forgetting: esqueça esquece apague apaga guarde lembre memória registe elimine limpe conta segredo
forgetting_words: sobre acerca respeito quero queria acabei acabou acabado história conversa dados assunto melhor tire peço bocado bocadinho pouco última hoje
# Negative in form only.
not_negations: [não há como, não há nada como, nunca perco, não perco, não passo sem, não passo um dia, não dispenso, não resisto, não falto]
# An answer with one of these tells nothing.
evasions: [eu disse, não sei, nem sei, sei lá, não me lembro, não me recordo, não quero, não interessa, esqueci-me, não digo]

# A question with one of these asks for a judgement, and not for a memory.
opinions: [acha que, achas que, parece-lhe que, parece-te que, o que acha, o que achas, o que é que acha, o que lhe parece]

numbers: >
  dois duas três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezasseis dezassete dezoito dezanove
  vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem cento duzentos mil novecentos
# Besides the days of the week and the months.
times: >
  hoje amanhã ontem anteontem logo semana semanas mês feira manhã tarde noite natal páscoa carnaval verão inverno primavera outono
  domingos sábados segundas terças quartas quintas sextas dias próximo próxima passado passada horas
# Their meaning depends on the day on which they were said.
passing_times: hoje amanhã ontem anteontem logo semana mês ano daqui próximo próxima

# A topic's `words` and `verbs`, in any form, mean the same, and so do its `phrases`.
# A memory with one of its `members` answers a question about the topic. If the topic is `open`, no list could hold
# them all, so a memory that is near enough in meaning answers too. Only a `proper` topic is taken from a proper name.
topics:
  name: {words: nome chamado marca alcunha, verbs: chamar}
  age: {words: idade, phrases: [quantos anos tem, quantos anos tenho, quantos anos e que tem, quantos anos e que eu tenho, quantos anos eu tenho]}
  birthday: {words: aniversário, phrases: [faço anos, faz anos, fazia anos, fazem anos, meus anos, dia dos anos, os anos da, os anos do, dia de anos]}
  origin: {words: natural nascimento naturalidade, verbs: nascer, phrases: [passou a infância, passei a infância, onde cresceu, vim ao mundo, veio ao mundo, minha terra, sua terra, sou de, sou do, sou da, de onde, donde, de que terra, nascida e criada, nascido e criado],
    members: francês francesa alemão alemã inglês inglesa italiano suíço belga holandês americano ucraniano moçambicano
      guineense ribatejano tripeiro alfacinha brasileiro espanhol angolano africano alentejano algarvio minhoto transmontano beirão lisboeta açoriano madeirense}
  home: {words: morada, phrases: [mudou para, mudei para, mudaram para], verbs: morar viver residir habitar, members: emigrou emigrado emigrei emigrante abalou embarcado}
  work:
    words: profissão emprego ofício ocupação empregado trabalho
    verbs: trabalhar
    phrases: [fazia na vida, faz na vida, fiz na vida, fez na vida, ganhava a vida, ganha a vida, vivia de quê, de que vivia]
    members: >
      professor engenheiro advogado motorista carpinteiro pedreiro mecânico eletricista padeiro sapateiro carteiro polícia bombeiro
      cozinheiro costureiro modista alfaiate pescador agricultor lavrador pastor contabilista bancário secretário comerciante ferroviário
      serralheiro enfermeiro médico dentista farmacêutico veterinário arquiteto operário mineiro marinheiro camionista taxista
      cabeleireiro barbeiro peixeiro merceeiro doméstica funcionário telefonista maquinista canalizador jardineiro vendedor bordadeira
      parteira ferreiro marceneiro moleiro tecedeira escriturário jornalista informático juiz juíza militar
      guarda gerente bancária empregada criada ama piloto soldado sargento capitão chefe contínuo notário oleiro ourives caixeiro
      fiscal revisor estivador ardina almocreve feirante negociante empresário auxiliar técnico ator atriz músico padre freira
      pintor escultor agrónomo cirurgião pediatra terapeuta fisioterapeuta ajudante servente capataz feitor alfândega aulas
      obras fábrica oficina loja padaria mercearia talho taberna farmácia restaurante escritório reformei
  study: {words: curso estudante estudos formou formei formado, verbs: estudar, members: universidade faculdade liceu escola classe}
  marriage: {phrases: [se casa, vai casar, dei o nó, deu o nó], words: casei casou casámos casaram casar casado casamento boda}
  meeting: {verbs: conhecer}
  death:
    words: morreu morreram morrer faleceu faleceram falecido morte viúvo enviuvei enviuvou enterrei funeral saudoso
    phrases: [já partiu, já cá não está, já não está cá, já não está entre nós, já lá está, já lá vai, deus o tenha, deus a tenha,
              deus tem, deus o levou, deus a levou, já não é vivo, já não é viva, está no céu, já não está connosco, está na terra da verdade, deus levou, deus mo levou, deus ma levou, deus haja, deste mundo, me faltou, fechou os olhos, foi para o céu, no cemitério, foi a enterrar, entregou a alma, já não é deste, nosso senhor levou, nosso senhor chamou, deus guarde, deus lhe fale, alma em descanso, paz à sua alma, deus lá tem, descanse em paz, foi desta para melhor, finou, deus chamou, já lá estão, fui ao enterro, já partiram, perdi o meu, perdi a minha, já se foi, foi-se]
  baby: {open: true, words: bebé, phrases: [vai nascer], members: grávida}
  visit: {open: true, words: visita, verbs: vir visitar chegar aparecer}
  call: {open: true, words: telefonema, verbs: telefonar ligar}
  appointment: {open: true, words: consulta, phrases: [ao médico, à médica, ao doutor], members: dentista exame análises oftalmologista cardiologista ortopedista hospital fisioterapia vacina}
  like: {words: preferido predileção eleição preferência agrada favorito predileto paixão, verbs: gostar adorar preferir apreciar, phrases: [não há como, não há nada como, nunca perco, não perco, não passo sem, não resisto, perdição, perdido por, perdida por, pelo-me por, morro por, não dispenso, não passo um dia sem, doido por, doida por, louco por, louca por, perco-me por]}
  dislike: {words: irrite enerve aborreça deteste, verbs: detestar odiar irritar enervar abominar, phrases: [não gosto, não goste, não aturo, não engulo, não aguento, não tolero, nem ver, nem vê, nem pintado, nem pintada, nem pintados, nem pintadas, nem cheirar, embirro, não gosta, não gostava, nunca gostei, não como, não bebo, não suporto, não posso com, não posso ver, nem posso ver, não suporta]}
  food:
    open: true
    words: comida especialidade prato petisco petiscar comer
    members: >
      sopa canja caldo peixe carne frango peru pato borrego cabrito leitão bife bacalhau sardinha carapau pescada polvo lulas marisco
      arroz massa batata feijão feijoada favas cozido açorda migas caldeirada rojões alheira chouriço queijo fígado tripas chanfana
  meat: {open: true, words: carne, members: frango peru pato borrego cabrito leitão porco coelho vitela fígado}
  fish: {open: true, words: peixe, members: bacalhau sardinha carapau pescada polvo enguia lampreia sável cavala raia
    chicharro atum dourada robalo salmão truta faneca safio congro linguado sargo espada jaquinzinho petinga choco}
  sweet: {open: true, words: sobremesa doce guloseima, members: aletria pudim bolo pastel pastéis chocolate rabanada mousse gelado
    farófias queijada sericaia tarte torta bolacha biscoito rebuçado marmelada compota suspiro broa cavaca tigelada malassada
    folar}
  fruit: {open: true, words: fruta fruto, members: laranja maçã pera banana cereja morango uva figo pêssego melão melancia ameixa
    manga papaia ananás abacaxi maracujá nêspera dióspiro romã tangerina clementina alperce damasco amora framboesa marmelo
    castanha kiwi anona limão}
  drink: {open: true, words: bebida, phrases: [beber, bebo, bebia, bebe um], members: café chá leite galão sumo vinho cerveja cevada
    bica cimbalino jeropiga ginjinha aguardente licor moscatel tinto limonada laranjada bagaço imperial}
  music: {proper: true, open: true, words: música canção cantiga, verbs: ouvir, members: fado folclore ópera rancho amália}
  singer: {proper: true, open: true, words: cantor fadista artista, members: amália}
  instrument: {open: true, words: instrumento, members: acordeão concertina guitarra viola piano cavaquinho violino gaita clarinete
    flauta trompete trombone saxofone tuba bombo tambor bateria bandolim harmónica órgão violoncelo oboé harpa adufe realejo
    trompa ferrinhos}
  club: {proper: true, words: clube equipa adepto, verbs: torcer, members: benfica sporting benfiquista sportinguista portista belenenses académica boavista
    salgueiros leixões marítimo farense olhanense académico desportivo vitória varzim tondela moreirense estrela atlético
    barreirense}
  colour: {open: true, words: cor, members: azul verde vermelho encarnado amarelo branco preto roxo lilás castanho cinzento
    rosa bege grená dourado violeta turquesa bordô}
  flower: {open: true, words: flor, members: rosas cravo tulipa orquídea malmequer girassol hortênsia camélia sardinheira lírio violeta
    dália jarro begónia gerânio frésia jasmim alfazema margarida crisântemo narciso azálea glicínia papoila gladíolo manjerico
    estrelícia}
  show: {open: true, words: programa televisão, members: novela telenovela telejornal concurso}
  game: {open: true, words: jogo, verbs: jogar, members: sueca cartas dominó damas xadrez bisca malha
    bingo loto canasta chinquilho petanca matraquilhos paciências}
  pastime: {open: true, words: passatempo distração entretém, verbs: entreter distrair, phrases: [tempos livres, passar o tempo, horas vagas], members: cruzadas sudoku puzzle malha coleção coleciono tricô croché renda bordar sueca dominó dançar ler pescar pintar}
  army: {proper: true, words: tropa guerra ultramar quartel, phrases: [serviço militar]}
  car: {proper: true, open: true, words: carro automóvel, members: fiat renault opel ford peugeot mercedes citroën volkswagen carocha toyota
    citroen datsun mini bmw audi volvo seat nissan honda austin morris simca}
  pet: {open: true, words: animal animais pássaro passarinho bicho estimação, members: cão cadela gato canário periquito papagaio burro cavalo mula vaca cabra
    cães galo pombo galinha ovelha porco coelho cobra rato aranha pintassilgo melro tartaruga égua}
  allergy: {open: true, words: alergia alérgico}
  fear: {open: true, words: medo receio pavor horror terror pânico fobia, verbs: assustar, members: tremer aflição susto trovoada}
  sport: {open: true, words: desporto, members: futebol andebol basquetebol hóquei natação ténis voleibol ciclismo atletismo ginástica judo karaté ballet
    remo vela râguebi boxe esgrima patinagem equitação surf golfe futsal canoagem corrida maratona bilhar}
  reading: {open: true, words: livro escritor autor poeta leitura, verbs: ler, members: romance poesia jornal revista}
  journey: {open: true, words: viagem excursão passeio, phrases: [lua de mel, viagem de núpcias], verbs: viajar}
  holiday: {open: true, words: férias veraneio veranear, members: praia termas}
  party: {open: true, words: festa, members: batizado casamento romaria arraial comunhão}
  garden: {open: true, words: horta quintal, verbs: cultivar plantar semear}
  tree: {open: true, words: árvore, members: figueira oliveira laranjeira limoeiro cerejeira macieira pereira nogueira castanheiro sobreiro}
  language: {open: true, words: língua idioma, members: francês inglês alemão espanhol italiano}
  saint: {proper: true, open: true, words: santo devoção devoto, members: fátima}
  illness: {proper: true, open: true, words: doença operação operado, verbs: sofrer, members: diabetes diabético asma tensão artrose reumático cataratas
    alzheimer parkinson demência cancro tumor trombose avc enfarte bronquite pneumonia colesterol artrite osteoporose gota
    glaucoma hérnia úlcera varizes anemia tuberculose ciática enxaqueca vertigens pacemaker}
  vehicle: {proper: true, open: true, words: mota motorizada bicicleta, members:
    zundapp famel vespa lambreta sachs pasteleira trator carroça}
  school: {open: true, words: escola}

# They name a kind of value, which the answer gives without them: "Em que cidade nasci?".
asks_for_place: terra cidade país sítio lugar aldeia vila zona localidade região bairro freguesia concelho província
asks_for_time: mês data dia dias altura
