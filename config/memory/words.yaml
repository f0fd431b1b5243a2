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
   falecido: marido, falecida: mulher, companheiro: marido, companheira: mulher}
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
women: >
  Adelaide Adelina Albertina Alda Alzira Amália Andreia Antónia Arminda Augusta Aurora Bárbara Benedita Cândida Carlota Carmo
  Cecília Celeste Célia Cláudia Constança Deolinda Dulce Elisa Elvira Ermelinda Fátima Felismina Francisca Gracinda Idalina
  Ilda Isaura Joaquina Judite Lídia Lucinda Mafalda Natália Odete Olga Olinda Otília Palmira Raquel Rosário Rute Sílvia Sónia
  Vera Virgínia Zulmira
places: >
  Portugal Lisboa Porto Coimbra Braga Aveiro Viseu Évora Faro Setúbal Leiria Santarém Beja Bragança Guimarães Viana Sintra
  Nazaré Portalegre Tomar Lamego Chaves Covilhã Peniche Olhão Almada Gaia Cascais Funchal Algarve Alentejo Minho Ribatejo
  Douro Açores Espanha França Paris Alemanha Suíça Luxemburgo Bélgica Holanda Inglaterra Londres Itália Roma Brasil Canadá
  América Venezuela Austrália Angola Luanda Moçambique Guiné Macau

# Between a relation and its name: "a minha neta, que se chama Rita".
links: ', : que se é são era eram foi o a mais velho velha novo nova dona senhor senhora sr. d.'
# Between "minha" and the relation: "a minha querida neta".
qualifiers: outro outra querido querida falecido falecida saudoso saudosa melhor grande primeiro primeira segundo segunda único única rico rica
# They tell one daughter from another.
distinctions: outro velho novo primeiro segundo

# They ask for nothing and tell nothing.
empty: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à às pelo pela pelos pelas por para pra com e ou
  que quê me te se lhe lhes meu minha meus minhas nosso nossa nossos nossas seu sua seus suas eu tu nós ele ela eles elas dele dela
  você mim comigo muito muita muitos muitas tão tanto imenso mais bem mesmo lá cá ali aí aqui agora já ainda afinal então mas também
  sempre só não nunca nem sim pois este esta esse essa aquele aquela isso isto aquilo algum alguma alguns algumas coisa coisas
  qual quais quem onde aonde donde quando como quanto quanta quantos quantas porque olhe olha ó oh ai ah ora menina menino robô
  favor acaso antigamente dantes antes atão pá vossemecê diga lembre fale conte recorde relembre sobre acerca feito marcado número altura tempo tempos vida toda todo tudo todos todas vez tipo género nada ver será
  exatamente certo assim realmente até dia há feira atualmente costume verdade
empty_phrases: [ao certo, por acaso, se faz favor, se calhar, a mim, minha querida]
empty_verbs: acontecer achar perguntar ser estar ter haver fazer ir ficar andar costumar saber lembrar recordar dizer contar falar esquecer poder dar

# Dropped from the start of a clause.
openings: >
  e mas então pois olhe olha ó oh ai ah eh ora bem bom pronto enfim sabe sabes sabia olá menina robô sim também
  afinal aliás minto perdão desculpe desculpa
opening_phrases: [bom dia, boa tarde, boa noite, sabe que, sabes que, sabia que, olhe que, olha que, é que, por acaso,
  já agora, fique a saber que, ou melhor, quer dizer, quero dizer, queria dizer, enganei-me, eu enganei-me, fiz confusão, disse mal,
  estava enganada, estava enganado, que disparate, que cabeça a minha, há bocado, há pouco, percebeu mal, na verdade,
  não se esqueça que, não se esqueça de que, lembre-se que, lembre-se de que, nada disso, está enganado, está enganada]
# With one of these two lists, a turn corrects what was told.
mistakes: [afinal, aliás, minto, perdão, enganei-me, me enganei, engano, enganado, enganada, ou melhor, queria dizer, confusão, confundi,
  disse mal, percebeu mal, nada disso, na verdade, troquei, baralhei, desculpe, disparate, que cabeça, eu disse]
changes: [mudou, mudaram, mudei, passou para, adiada, adiado, adiaram]
# They open a question about what was told, with or without a question mark.
asking: [lembra-se, lembras-te, se lembra, te lembras, recorda-se, recordas-te, ainda sabe, ainda sabes, diga-me, diz-me, diga lá,
  diz lá, sabe dizer, sabe-me dizer, sabes dizer, lembre-me, lembra-me, relembre-me, recorde-me, já lhe disse, já te disse,
  já lhe contei, já te contei, já lhe falei, já te falei, fale-me, fala-me]
# A request to forget holds one of the first list. Those of the second say nothing of what is to be forgotten.
forgetting: esqueça esquece apague apaga guarde lembre memória registe elimine limpe conta segredo
forgetting_words: sobre acerca respeito quero queria acabei acabou acabado história conversa dados assunto melhor tire peço bocado bocadinho pouco última hoje
# Negative in form only.
not_negations: [não há como, não há nada como, nunca perco, não perco, não passo sem, não resisto, não falto]
# An answer with one of these tells nothing.
evasions: [não sei, nem sei, sei lá, não me lembro, não me recordo, não quero, não interessa, esqueci-me, não digo]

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
# them all, so a memory that is near enough in meaning answers too.
topics:
  name: {words: nome chamado marca alcunha, verbs: chamar}
  age: {words: idade, phrases: [quantos anos tem, quantos anos tenho, quantos anos e que tem, quantos anos e que eu tenho, quantos anos eu tenho]}
  birthday: {words: aniversário, phrases: [faço anos, faz anos, fazia anos, fazem anos, meus anos, dia dos anos, os anos da, os anos do, dia de anos]}
  origin: {words: natural nascimento naturalidade, verbs: nascer, phrases: [minha terra, sua terra, sou de, sou do, sou da, de onde, donde, de que terra, nascida e criada, nascido e criado],
    members: brasileiro espanhol angolano africano alentejano algarvio minhoto transmontano beirão lisboeta açoriano madeirense}
  home: {words: morada, verbs: morar viver residir habitar, members: emigrou emigrado emigrei emigrante}
  work:
    words: profissão emprego ofício ocupação empregado trabalho
    verbs: trabalhar
    phrases: [fazia na vida, faz na vida, fiz na vida, fez na vida, ganhava a vida, ganha a vida, vivia de quê, de que vivia]
    members: >
      professor engenheiro advogado motorista carpinteiro pedreiro mecânico eletricista padeiro sapateiro carteiro polícia bombeiro
      cozinheiro costureiro modista alfaiate pescador agricultor lavrador pastor contabilista bancário secretário comerciante ferroviário
      serralheiro enfermeiro médico dentista farmacêutico veterinário arquiteto operário mineiro marinheiro camionista taxista
      cabeleireiro barbeiro peixeiro merceeiro doméstica funcionário telefonista maquinista canalizador jardineiro vendedor bordadeira
      parteira ferreiro marceneiro moleiro tecedeira escriturário jornalista informático juiz militar
  study: {words: curso estudante estudos formou formei formado, verbs: estudar, members: universidade faculdade liceu escola classe}
  marriage: {words: casei casou casámos casaram casar casado casamento boda}
  meeting: {verbs: conhecer}
  death:
    words: morreu morreram morrer faleceu faleceram falecido morte viúvo enviuvei enviuvou enterrei funeral saudoso
    phrases: [já partiu, já cá não está, já não está cá, já não está entre nós, já lá está, já lá vai, deus o tenha, deus a tenha,
              deus tem, deus o levou, deus a levou, já não é vivo, já não é viva, está no céu, já não está connosco, está na terra da verdade, deus levou, deus chamou, já lá estão, fui ao enterro, já partiram, perdi o meu, perdi a minha, já se foi, foi-se]
  visit: {open: true, words: visita, verbs: vir visitar chegar aparecer}
  call: {open: true, words: telefonema, verbs: telefonar ligar}
  appointment: {open: true, words: consulta, phrases: [ao médico, à médica, ao doutor], members: dentista exame análises oftalmologista}
  like: {words: preferido favorito predileto paixão, verbs: gostar adorar preferir apreciar, phrases: [não há como, não há nada como, nunca perco, não perco, não passo sem, não resisto, perdição, doido por, doida por, louco por, louca por, perco-me por]}
  dislike: {verbs: detestar odiar, phrases: [não gosto, não gosta, não gostava, nunca gostei, não como, não bebo, não suporto, não posso com, não posso ver, nem posso ver, não suporta]}
  food:
    open: true
    words: comida prato petisco comer
    members: >
      sopa canja caldo peixe carne frango peru pato borrego cabrito leitão bife bacalhau sardinha carapau pescada polvo lulas marisco
      arroz massa batata feijão feijoada favas cozido açorda migas caldeirada rojões alheira chouriço queijo fígado tripas chanfana
  meat: {open: true, words: carne, members: frango peru pato borrego cabrito leitão porco coelho vitela fígado}
  fish: {open: true, words: peixe, members: bacalhau sardinha carapau pescada polvo enguia lampreia sável cavala raia}
  sweet: {open: true, words: sobremesa doce, members: aletria pudim bolo pastel pastéis chocolate rabanada mousse gelado filhós}
  fruit: {open: true, words: fruta fruto, members: laranja maçã pera banana cereja morango uva figo pêssego melão melancia ameixa}
  drink: {open: true, words: bebida, verbs: beber, members: café chá leite galão sumo vinho cerveja cevada}
  music: {open: true, words: música canção cantiga, verbs: ouvir, members: fado folclore ópera rancho amália}
  singer: {open: true, words: cantor fadista artista, members: amália}
  instrument: {open: true, words: instrumento, members: acordeão concertina guitarra viola piano cavaquinho violino gaita clarinete}
  club: {words: clube equipa adepto, verbs: torcer, members: benfica sporting benfiquista sportinguista portista belenenses académica boavista}
  colour: {open: true, words: cor, members: azul verde vermelho encarnado amarelo branco preto roxo lilás castanho cinzento}
  flower: {open: true, words: flor, members: rosas cravo tulipa orquídea malmequer girassol hortênsia camélia sardinheira lírio violeta}
  show: {open: true, words: programa televisão, members: novela telenovela telejornal concurso}
  game: {open: true, words: jogo, verbs: jogar, members: sueca cartas dominó damas xadrez bisca malha}
  pastime: {open: true, words: passatempo, verbs: entreter, phrases: [tempos livres, passar o tempo, horas vagas], members: tricô croché renda bordar sueca dominó dançar ler pescar pintar}
  army: {words: tropa guerra ultramar quartel, phrases: [serviço militar]}
  car: {open: true, words: carro automóvel, members: fiat renault opel ford peugeot mercedes citroën volkswagen carocha toyota}
  pet: {open: true, words: animal animais pássaro passarinho bicho estimação, members: cão cadela gato canário periquito papagaio burro cavalo mula vaca cabra}
  allergy: {words: alergia alérgico}
  fear: {words: medo receio pavor}
  sport: {open: true, words: desporto, members: futebol andebol basquetebol hóquei natação ténis voleibol ciclismo atletismo ginástica judo karaté ballet}
  reading: {open: true, words: livro escritor autor poeta leitura, verbs: ler, members: romance poesia jornal revista}
  journey: {open: true, words: viagem excursão passeio, verbs: viajar}
  holiday: {open: true, words: férias, members: praia termas}
  party: {open: true, words: festa, members: batizado casamento romaria arraial comunhão}
  garden: {open: true, words: horta quintal, verbs: cultivar plantar semear}
  tree: {open: true, words: árvore, members: figueira oliveira laranjeira limoeiro cerejeira macieira pereira nogueira castanheiro sobreiro}
  language: {open: true, words: língua idioma, members: francês inglês alemão espanhol italiano}
  saint: {open: true, words: santo devoção devoto, members: fátima}
  illness: {open: true, words: doença operação operado, verbs: sofrer, members: diabetes diabético asma tensão artrose reumático cataratas}
  vehicle: {open: true, words: mota motorizada bicicleta}
  school: {open: true, words: escola}

# They name a kind of value, which the answer gives without them: "Em que cidade nasci?".
asks_for_place: terra cidade país sítio lugar aldeia vila zona localidade região
asks_for_time: ano mês data horas dia dias altura
