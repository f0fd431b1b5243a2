# Model-written. The words by which questions are matched with staff's files.
# Accents, case, plurals, diminutives, verb forms and `light` words do not count.

# Say nothing.
light: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pelo pela pelos pelas por para pra com e ou que
  se me te lhe lhes mo ma mos mas eu nós ele ela eles elas meu minha meus minhas nosso nossa nossos nossas mim comigo connosco
  este esta estes estas esse essa isto isso aquilo aquele aquela neste nesta deste desta nisto disto dele dela cá lá aqui aí ali daqui
  já ainda agora logo sempre também só mesmo muito muita muitos muitas pouco tão mais menos bem não nem sim nunca então afinal
  algum alguma alguns algumas algo todo toda todos todas tudo cada outra outro nada sem verdade até desde antes depois durante entre sobre como onde quando quem
  qual quais quanto quanta quê porque ó oh ah eh ui hum credo escute ouça oiça enfim pronto nalgum nalguma tá ai olhe olha olá ora pois favor obrigado obrigada desculpe robô acaso pró prá pro prò atão hã pá marco pé embora qualquer disso nisso é são será
  hoje feira feiras segunda terça quarta quinta sexta sábado domingo segundas terças quartas quintas sextas sábados domingos

# Say too little to choose an answer or to rule one out, unless they are part of a phrase below.
vague: >
  ser estar ter haver ir vir fazer dar pôr ficar poder querer saber dizer ver andar passar costumar dever precisar conseguir
  gostar levar trazer deixar chegar tomar servir arranjar encontrar chamar começar abrir funcionar usar calhar faltar receber
  atender mandar tirar pedir falar lembrar esquecer perguntar acontecer existir entregar voltar realizar permitir aparecer marcar
  procurar tornar abalar aviar buscar apanhar meter botar custar preço custo alguém coisinha perto
  gente coisa sítio lado lugar local caminho vez dia hora horário altura semana mês meses ano tempo nome graça senhor senhora dona menina
  menino rapaz rapariga moça moço homem mulher pessoa casa lar residência instituição sala gabinete piso bocado bocadinho
  pouco volta próximo baixo cima bom boa certo costume normalmente possível preciso utente residente sessão aula serviço tal
  funcionamento atendimento abertura marcação período acesso uso partida partidinha aquilo espécie vontade ideia jeito maneira forma

# Look like a diminutive or a verb's form, and are words of their own.
whole: carrinha galinha sardinha cozinha campainha bainha calo selo conto entrada

# Each topic has `names`, which mean it, and `hints`, which only suggest it.
topics:
  meal:
    pequeno-almoço: {names: "pequeno-almoço, café da manhã, desjejum, mata-bicho, primeira refeição", hints: "café com leite, café e pão, torrada"}
    almoço: {names: "almoço, almoçar"}
    lanche: {names: "lanche, lanchar, merenda, merendar, chá da tarde"}
    jantar: {names: "jantar, janta"}
    ceia: {names: "ceia, cear, ceamos, reforço da noite, chá da noite, chá antes de deitar, comer antes de deitar, comer antes de dormir, petisco da noite", hints: "chá, leite"}
  course:
    sopa: {names: sopa, hints: "creme, caldo, canja"}
    prato: {names: "prato, prato principal, segundo prato, conduto, acompanhamento, guarnição"}
    sobremesa: {names: "sobremesa, doce, docinho", hints: "fruta, bolo"}
    dieta: {names: "dieta, vegetariano, opção, alternativa"}
  period:
    manha: {names: manhã}
    tarde: {names: tarde}
    noite: {names: "noite, serão, noturno"}
  eating:
    comer: {names: "comer, ementa, menu, cardápio, refeição, comida, ir para a mesa, pôr na mesa, pôr a mesa, vir para a mesa, paparoca", hints: "fome, cheirar, cozinhar, cozinheiro, petisco"}
  food:
    peixe: {names: peixe, hints: "bacalhau, pescada, carapau, sardinha, dourada, salmão, atum, filetes, raia, solha, robalo, red fish, perca, corvina, cavala, maruca, abrótea, caldeirada, polvo, lulas, chocos, pataniscas"}
    carne: {names: carne, hints: "frango, vitela, peru, porco, lombo, cabrito, borrego, coelho, pato, bife, febras, rojões, almôndegas, entrecosto, costeleta, jardineira, feijoada, alheira, vaca"}
    frango: {names: "frango, galinha"}
  programme:
    atividade: {names: "atividade, actividade, programa, animação, entreter, entretenimento, distrair, distração, divertir, passatempo, passar o tempo, ocupar, agenda, plano, novidade, previsto, planeado, combinado, programado", hints: animador}
  end:
    fim: {names: "fechar, encerrar, acabar, terminar, desligar, apagar, trancar, fecho, fim"}
  # The subjects of these may be a person's own: "a minha roupa".
  belonging:
    roupa: {names: "roupa, lavandaria, lavar a roupa, roupa suja, roupa lavada, engomar, passar a ferro", hints: "lavar, camisa, camisola, calças, saia, blusa, vestido, pijama, meias, casaco, sujo"}
    costura: {names: "costura, costureira, coser, bainha, arranjos de roupa, remendar", hints: "botão, descosido, roto"}
    lençóis: {names: "lençol, lençóis, roupa da cama, fazer a cama, mudar a cama, cama de lavado", hints: trocar}
    mantas: {names: "manta, cobertor, edredão, agasalho"}
    fraldas: {names: "fralda, resguardo"}
    chaves: {names: chave}
    toalhas: {names: toalha}
    limpeza: {names: "limpeza, limpar, varrer, aspirar, faxina", hints: "arrumar, pó"}
    cabelo: {names: "cabeleireira, cabelo, cortar o cabelo, corte de cabelo, pentear, penteado, mise", hints: corte}
    barba: {names: "barbeiro, barba, barbear, bigode", hints: "cortar o cabelo, cabelo"}
    pés: {names: "calista, podologista, podologia, podóloga, pedicure, pedicura, calo, unhas dos pés", hints: "pés, unhas, joanete"}
    unhas: {names: "manicure, manicura, esteticista, unhas das mãos, pintar as unhas", hints: "unhas, verniz"}
    correio: {names: "correio, carteiro, correspondência, postal, encomenda", hints: carta}
    selos: {names: "selo, envelope"}
    mensalidade: {names: "mensalidade, prestação, renda, pagamento, pagar o mês, pagar o lar, conta do lar, fatura, recibo", hints: pagar}
    dinheiro: {names: "dinheiro, multibanco, levantar dinheiro", hints: "reforma, pensão, banco"}
    valores: {names: "cofre, valores, objetos de valor, joias, ouro", hints: "guardar, dinheiro, anel, fio, economias, poupanças, aliança"}
    perdidos: {names: "perdidos, achados, perdidos e achados, objetos perdidos, perder, desaparecer, sumir, extraviar", hints: "óculos, bengala"}
    remédios: {names: "medicação, medicamento, remédio, comprimido, pastilha", hints: "receita, farmácia"}
    banho: {names: "banho, duche, chuveiro, higiene", hints: lavar}
    tensão: {names: "tensão, tensão arterial, pressão arterial"}
    análises: {names: "análises, tirar sangue, colheita", hints: sangue}
    visitas: {names: "visita, visitar, visitante", hints: "vir ver, família"}
    telefone: {names: "telefone, telefonar, telefonema, chamada, contacto, número de telefone", hints: "ligar, telemóvel, número"}
    videochamada: {names: "videochamada, chamada de vídeo, vídeo, skype, whatsapp", hints: "tablet, ecrã, computador, imagem, ver a cara"}
    estacionar: {names: "estacionar, estacionamento, garagem, parque de estacionamento", hints: carro}
    avaria: {names: "avaria, avariado, escangalhado, estragado, estragar, consertar, reparar, reparação, manutenção, fundido", hints: "lâmpada, torneira, pingar"}
  kin:  # Every one of the `relatives` is a hint of it.
    família: {names: "família, familiar, parente, convidado, acompanhante"}
  service:
    diabetes: {names: "diabetes, diabético, glicemia, açúcar no sangue", hints: "açúcar, picar o dedo, insulina"}
    peso: {names: "pesar, pesagem, balança"}
    fotografia: {names: "fotografia, fotógrafo, retrato, foto"}
    rádio: {names: "rádio, telefonia"}
    voluntário: {names: "voluntário, voluntariado"}
    reunião: {names: "reunião, assembleia"}
    médico: {names: "médico, clínico", hints: "doutor, dr, dra, consulta, receita"}
    enfermagem: {names: "enfermagem, enfermeiro, enfermaria", hints: "penso, curativo, injeção"}
    fisioterapia: {names: "fisioterapia, fisioterapeuta, fisio, reabilitação", hints: "massagem, massagista, terapeuta, tratamento"}
    dentista: {names: "dentista, estomatologista, médico dos dentes, médico dentista, higienista", hints: "dente, dentadura, placa, prótese"}
    olhos: {names: "oftalmologista, oculista, optometrista, ótica, médico dos olhos, médico da vista, rastreio visual, rastreio da visão", hints: "olhos, vista, visão, óculos"}
    ouvidos: {names: "otorrino, audiologista, médico dos ouvidos, aparelho auditivo, rastreio auditivo, audição", hints: "ouvido, aparelho, surdo, pilha"}
    psicologia: {names: "psicólogo, psicologia", hints: desabafar}
    nutrição: {names: "nutricionista, dietista"}
    assistente: {names: "assistente social, assistência social, serviço social, técnica social"}
    animador: {names: "animador, animadora, monitor", hints: "atividade, animação"}
    auxiliar: {names: "auxiliar, ajudante, funcionário, empregado"}
    cozinheiro: {names: "cozinheiro, chefe da cozinha", hints: "cozinhar, fazer a comida"}
    direção: {names: "diretor, diretora, director, directora, diretora técnica, provedor, gerente, patroa, patrão", hints: "direção, manda, chefe, responsável, dirigir"}
    vacina: {names: "vacina, vacinação, vacinar", hints: "pica, injeção, picada"}
    farmácia: {names: "farmácia, farmacêutico"}
    padre: {names: "padre, pároco, prior, capelão, sacerdote, abade"}
    missa: {names: "missa, eucaristia, celebração, dizer missa", hints: "comungar, comunhão"}
    terço: {names: "terço, rosário", hints: "rezar, oração"}
    confissão: {names: "confissão, confessar"}
    sair: {names: "sair, saída, ir à rua, ir lá fora, almoçar fora, jantar fora, comer fora, dormir fora, ausentar, ir a casa", hints: "dar uma volta, fora"}
    fumar: {names: "fumar, cigarro, tabaco, fumador, cachimbo, fumo"}
    álcool: {names: "vinho, álcool, bebida alcoólica, cerveja, pinga, tinto", hints: copo}
    reclamação: {names: "reclamação, reclamar, queixa, queixar, livro de reclamações, protestar, sugestão", hints: "descontente"}
    internet: {names: "internet, ligar à internet, wifi, wi fi, net, rede sem fios", hints: "rede, computador, tablet, senha, palavra-passe"}
    senha: {names: "palavra-passe, senha, password, código"}
    morada: {names: "morada, endereço, código postal, avenida", hints: "rua, direção, largo, travessa"}
    animais: {names: "animal, animais, bicho, animal de estimação", hints: "cão, cães, cadela, cachorro, canito, gato, gata, bichano"}
    cão: {names: "cão, cães, cadela, cachorro, canito"}
    gato: {names: "gato, gata, bichano, bichana"}
    pássaro: {names: "pássaro, passarinho, canário, periquito, papagaio, ave", hints: gaiola}
    aquecimento: {names: "aquecimento, aquecedor, radiador, calorífero, caldeira", hints: "aquecer, frio"}
    ar: {names: "ar condicionado, ventoinha", hints: calor}
    luz: {names: "luz, eletricidade, candeeiro"}
    água: {names: "água, bebedouro", hints: sede}
    televisão: {names: "televisão, tv, televisor, tê vê", hints: "novela, telejornal, canal, futebol, bola, notícias"}
    jornal: {names: "jornal, jornais, revista", hints: notícias}
    café: {names: "café, bica, cimbalino, descafeinado, galão", hints: bar}
    transporte: {names: "carrinha, transporte, boleia"}
    motorista: {names: "motorista, condutor, chofer, conduzir, guiar"}
    autocarro: {names: "autocarro, camioneta, camionete, carreira, paragem"}
    táxi: {names: "táxi, carro de praça"}
    compras: {names: "compras, comprar, supermercado, mercearia, loja", hints: mercado}
    campainha: {names: "campainha, botão de chamada, alarme, puxar o cordão, chamar alguém, precisar de alguém, chamar ajuda, pedir ajuda, precisar de ajuda, acudir", hints: "botão, ajuda, tocar, socorro, cordão, emergência, aflição"}
    queda: {names: "queda, trambolhão, tombo", hints: "cair, escorregar, tropeçar"}
    alimentos: {names: "alimento, ter comida, guardar comida", hints: "bolacha, queijo, chouriço, chocolate, rebuçado, fruta"}
    mercado: {names: "mercado, praça"}
    pensão: {names: "pensão, vale", hints: reforma}
    deitar: {names: "deitar, hora de recolher, silêncio, ir para a cama", hints: "dormir, barulho"}
    sesta: {names: "sesta, descanso, repouso", hints: descansar}
    levantar: {names: "levantar, acordar, despertar"}
    obras: {names: obras, hints: "pintor, pintar, barulho, pedreiro"}
    incêndio: {names: "incêndio, simulacro, fogo, evacuação", hints: bombeiros}
    jardineiro: {names: jardineiro}
    porteiro: {names: "porteiro, vigilante, guarda noturno"}
    férias: {names: "férias, folga"}
    hospital: {names: "hospital, centro de saúde, urgências, ambulância"}
    frigorífico: {names: "frigorífico, geleira, arca"}
    votar: {names: "votar, eleições, voto"}
    cadeira: {names: "cadeira de rodas, andarilho, canadianas"}
  place:
    capela: {names: "capela, oratório, igreja", hints: "rezar, oração"}
    biblioteca: {names: "biblioteca, sala dos livros, sala de leitura, estante", hints: "livro, ler, romance"}
    refeitório: {names: "refeitório, sala de jantar, sala de refeições, cantina", hints: "comer, refeição"}
    convívio: {names: "sala de convívio, sala de estar, salão, sala comum"}
    receção: {names: "receção, recepção, portaria, rececionista", hints: entrada}
    entrada: {names: "entrada, átrio, hall"}
    secretaria: {names: "secretaria, escritório, serviços administrativos, administração", hints: papéis}
    wc: {names: "casa de banho, quarto de banho, sanitário, lavabo, retrete, wc"}
    jardim: {names: "jardim, quintal, pátio, esplanada, terraço", hints: "apanhar ar, apanhar sol, lá fora"}
    elevador: {names: "elevador, ascensor"}
    ginásio: {names: ginásio}
    bar: {names: "bar, cafetaria, bufete", hints: "café, bica"}
    porta: {names: "porta, portão, porta da rua, porta principal"}
    piscina: {names: "piscina, natação, nadar, hidroginástica, ginástica na piscina, ginástica na água"}
    cozinha: {names: "cozinha, copa"}
  activity:
    ginástica: {names: "ginástica, exercício, exercício físico, atividade física, educação física, mobilidade, alongamentos, motricidade", hints: "mexer, esticar, movimento, desporto"}
    ioga: {names: "ioga, yoga, relaxamento, meditação"}
    loto: {names: "loto, bingo, quino"}
    cartas: {names: "sueca, suecada, bisca, jogar às cartas, jogo de cartas, baralho, cartada", hints: carta}
    jogos: {names: "jogos de mesa, jogos de tabuleiro", hints: "dominó, damas, xadrez"}
    malha: {names: "tricô, tricot, tricotar, croché, crochet, bordado, bordar, lavores, fazer malha, fazer renda", hints: "malha, renda, agulha, lã, costura"}
    manuais: {names: "trabalhos manuais, artesanato, expressão plástica, artes", hints: "pintura, colagem, barro"}
    pintura: {names: "pintura, pintar, desenho, desenhar, aguarela", hints: "pincel, tinta"}
    música: {names: "música, musicoterapia, cantar, cantoria, cantiga, canção, canções, coro, cantares, karaoke, canto", hints: "fado, concerto, acordeão, concertina, tuna, tocar"}
    dança: {names: "baile, bailarico, dança, dançar, bailar, pé de dança, pezinho de dança, dançante"}
    cinema: {names: "cinema, filme, fita"}
    teatro: {names: "teatro, peça"}
    passeio: {names: "passeio, passear, caminhada, caminhar, dar uma volta"}
    excursão: {names: "excursão, viagem", hints: passeio}
    jardinagem: {names: "jardinagem, horta, plantar, regar, semear", hints: "flor, planta, canteiro, couve, mexer na terra"}
    culinária: {names: "culinária, pastelaria, fazer bolos, doçaria", hints: "cozinhar, bolo, bolacha"}
    memória: {names: "memória, estimulação cognitiva, treino cognitivo, puxar pela cabeça"}
    leitura: {names: "leitura, hora do conto, poesia", hints: "ler, história, conto"}
    informática: {names: "informática, computador"}
    festa: {names: "festa, festejar, comemorar, comemoração", hints: celebrar}
    anos: {names: "aniversário, fazer anos, festa de anos, aniversariante, parabéns, cantar os parabéns, soprar as velas"}
    crianças: {names: "criança, miúdo, gaiato, pequenada, garoto, cachopo, catraio, aluno, escola, creche, infantário, jardim de infância"}
  # Named in a question, one of these must be in the answer.
  season:
    época: {names: "janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro, natal, páscoa, carnaval, entrudo, feriado, verão, inverno"}

relatives: >
  filho filha neto neta bisneto bisneta irmão irmã sobrinho sobrinha primo prima nora genro cunhado cunhada afilhado afilhada
  marido esposa mãe pai avô avó tio tia amigo amiga vizinho vizinha comadre compadre

# Headings of a grid's rows or columns that describe the others, or say nothing to a resident.
headings:
  hour: [hora, horas, horário, início, refeição, período, turno, momento]
  place: [local, sala, onde, lugar, espaço]
  aside: [observações, obs, notas, responsável, dinamizador, alergénios, alergénicos, calorias, kcal, valor energético, duração, id, n.º]
  plain: [atividade, atividades, actividade, descrição, ementa, menu]
