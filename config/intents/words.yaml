# What the intents know of Portuguese words. Accents and letter case do not count. Model-written.

# Verbs that config/variety/verbs.yaml lacks.
verbs: >
  aspirar arejar iluminar alumiar sintonizar destrancar trancar encostar reclinar erguer refrescar agendar desmarcar
  anular encomendar despejar varrer abotoar urinar petiscar fotografar inscrever tapar destapar puxar empurrar
  ativar desativar escurecer agasalhar pentear escovar registar apitar guiar localizar imprimir engomar pertencer trincar
  botar arredar cerrar desandar desamparar enrolar declamar folhear baralhar descascar escancarar avariar esfregar ditar
  tiritar transpirar alongar orar pingar rodar adiar remarcar traduzir soletrar somar remendar ajeitar endireitar esvaziar repor
  ampliar requisitar renovar aviar riscar assentar espreitar bailar massajar amornar aconchegar recitar rebobinar pausar
  retomar recuar inclinar desviar estorvar calhar sumir acudir abrandar acelerar silenciar borrifar engraxar aparar escusar dispensar arriar arrear
  atualizar actualizar informar comunicar transmitir contactar discar solicitar estabelecer verificar regular ajustar
  recolher retirar despir cobrir alcançar conduzir indicar orientar acrescentar juntar apontar anotar resumir animar
  alegrar entreter distrair merendar aproximar afastar dirigir esticar exercitar treinar consertar substituir pretender

# As they are written, these are seldom the verbs that they look like.
never_verbs: abaixo novelo e para como sede nada entre sobre cedo tarde pelo pela por dois das sossego vista

# Forms of these verbs wrap a request, and say nothing of what is asked for.
frame_verbs: >
  poder querer precisar gostar apetecer importar conseguir agradecer desejar pretender necessitar preferir ser estar ter haver escusar

# These may lead up to an answer: "pode ser chá".
answer_verbs: poder querer apetecer preferir ser dizer achar

# Dropped from the start of a clause.
openings: >
  olhe, olha, olhe lá, olha lá, ouça, oiça, ouve, ouça lá, oiça lá, ouve lá, escute, escuta, olá, bom dia, boa tarde,
  boa noite, oh, ai, ah, eh, hum, ora, ora bem, pois, então, atão, mas, e, pronto, bem, já agora, robô, robot, ó robô,
  ó menina, ó menino, ó filha, ó filho, ó minha filha, ó meu filho, ó senhor, ó senhora, ó amigo, ó querida, ó querido,
  minha querida, meu querido, ó homem, ó mulher, ó pá, ó rapaz, menina, menino, sim, está bem, afinal, ande lá, anda lá, já que aí está
# Dropped wherever they stand.
courtesies: >
  por favor, se faz favor, se fazes favor, faz favor, se fizer favor, faça favor, faça o favor de, faz o favor de,
  faz-me o favor de, faça-me o favor de, fazer o favor de, fazia o favor de, por obséquio, se não se importa, se não se importar, se não te importas,
  se não for incómodo, pode ser, se não for maçada, se puder ser, obrigado, obrigada, um bocadinho, um bocado, um pouco,
  um bocadito, um pouquinho, um instante, se calhar

# Words that carry no subject matter.
empty: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pelo pela pelos pelas para pra por com
  e que se me te lhe lhes lo la los las mo ma meu minha meus minhas teu tua seu sua nosso nossa eu tu você mim comigo
  este esta estes estas esse essa esses essas aquele aquela isto isso aquilo deste desta neste nesta nisso aqui aí ali cá
  já agora muito muita tão tanto tanta mesmo só bem algum alguma alguns algumas qualquer coisa capaz possível favor até
# Kept as they are when the form of a sentence is judged.
grammar: >
  não nunca nem ninguém nada nenhum nenhuma sem se que quando onde como qual quais quanto quantos quantas quem porque
  eu tu você ele ela eles elas nós gente me te lhe já ainda ontem anteontem amanhã hoje agora logo sempre todos todas
  vezes antigamente dantes aqui cá lá e mas para de muito tão demais mais menos isto isso talvez oxalá depois assim
  alguém algum alguma capaz possível vontade pouco bocado
unstressed: me te se lhe lhes nos o a os as
subjects: ele ela eles elas nós gente você eu isto isso aquilo quem
saying_verbs: berrar dizer falar perguntar pedir gritar mandar responder contar pensar achar sonhar lembrar
# The word before a value often tells which slot it is for.
links:
  to: a ao aos para pra até
  from: de do da dos das desde
  in: em no na nos nas num numa
  with: com

denials: não, nem, nunca, sem, em vez, e não
corrections: aliás, quer dizer, queria dizer, quis dizer, eu disse, digo, ou melhor, antes, perdão, desculpe, desculpa, enganei-me, prefiro
giving_up: >
  deixe estar, deixa estar, deixe lá, deixa lá, deixe ficar, deixa ficar, esqueça, esquece, cancele, cancela, desisto,
  não vale a pena, não é preciso, não precisa, não quero, não interessa, não importa, não faz mal, não se incomode, nada,
  ninguém, nenhum, nenhuma, fica para depois, fica para outra, fica para mais, mudei de ideias, afinal não, agora não, já não

# Each line holds names for one thing.
synonyms:
  - televisão, tv, televisor, tevê
  - rádio, telefonia
  - estore, persiana
  - cortina, cortinado
  - luz, candeeiro, lâmpada, iluminação
  - manta, cobertor
  - telemóvel, telefone, celular
  - telefonar, telefonema, chamada
  - mensagem, recado, sms
  - fotografia, foto, retrato
  - música, canção, cantiga, modinha, melodia
  - notícia, noticiário, telejornal
  - novela, telenovela
  - futebol, bola
  - ementa, menu
  - terço, rosário
  - anedota, piada
  - comprimido, remédio, medicamento, medicação
  - tensão, pressão, tensão arterial
  - glicemia, glicose, diabetes
  - médico, doutor
  - médica, doutora
  - auxiliar, funcionária, empregada
  - padre, prior, capelão, pároco
  - mulher, esposa
  - marido, esposo
  - casa de banho, quarto de banho, wc, sanita, retrete, lavabo, banheiro
  - refeitório, sala de jantar, sala de refeições, sala das refeições, cantina
  - sala, sala de estar, sala de convívio, salão
  - capela, igreja
  - jardim, quintal
  - receção, recepção, portaria
  - pequeno-almoço, café da manhã
  - lanche, lanchar, merenda
  - almoço, almoçar
  - jantar, janta
  - café, bica, cimbalino
  - chá, tisana, infusão
  - sumo, suco
  - bolacha, biscoito
  - banho, duche
  - aquecimento, aquecedor, radiador
  - ventoinha, ventilador
  - comando, telecomando
  - hoje, logo
  - subir, aumentar, levantar, erguer
  - baixar, abaixar, descer, diminuir, reduzir
  - desligar, apagar
  - elevador, ascensor
  - almofada, travesseiro
  - autocarro, camioneta
  - provérbio, ditado
  - loiça, louça
  - prenda, presente
  - queixa, reclamação
  - pôr, meter, colocar, botar
  - ouvir, escutar
  - enviar, mandar
  - marcar, agendar
  - procurar, encontrar, localizar
  - trazer, buscar

# Things of one kind, which are never taken for each other.
kinds:
  person: >
    filho, neto, bisneto, irmão, sobrinho, primo, nora, genro, cunhado, afilhado, enteado, amigo, vizinho, colega, comadre,
    compadre, marido, mulher, mãe, pai, avô, tio, sogro, madrinha, padrinho, namorado
  staff: >
    enfermeiro, auxiliar, médico, fisioterapeuta, diretor, animador, psicólogo, cozinheiro, padre, dentista, cabeleireiro,
    barbeiro, calista, assistente social, oftalmologista, nutricionista, rececionista, manicure
  place: >
    quarto, sala, cozinha, casa de banho, corredor, refeitório, jardim, capela, receção, varanda, garagem, despensa,
    ginásio, biblioteca, enfermaria, bar, entrada, escritório, terraço, lavandaria, sótão, cave, pátio
  drink: água, chá, café, leite, sumo, vinho, cerveja, galão, cevada, limonada, licor, aguardente, whisky
  food: sopa, pão, torrada, bolacha, bolo, iogurte, queijo, fruta, sandes, gelatina, chocolate, peixe, carne
  fruit: laranja, maçã, pera, banana, pêssego, ananás, uva, morango, limão, melão
  meal: pequeno-almoço, almoço, lanche, jantar, ceia
  belonging: >
    óculos, chave, carteira, telemóvel, comando, bengala, andarilho, mala, chinelo, relógio, manta, almofada, casaco,
    lenço, livro, jornal, dentadura, cadeira de rodas
  day: hoje, amanhã, depois de amanhã, ontem, segunda, terça, quarta, quinta, sexta, sábado, domingo, fim de semana
  hour: manhã, tarde, noite
  music: fado, clássica, popular, jazz, rock, pimba, ópera, folclore, tango, valsa, religiosa
  channel: rtp, sic, tvi, cmtv, cnn
  game: carta, dominó, dama, xadrez, bingo, sueca, loto
  number: >
    dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quinze, dezasseis, dezassete,
    dezoito, dezanove, vinte, trinta, quarenta, cinquenta, cem

# An intent whose examples hold only one side is never chosen for a request that holds only the other.
opposites:
  - [ligar acender abrir ativar começar iniciar destrancar aceso aberto ligado,
     desligar apagar fechar calar desativar parar terminar trancar encostar apagado fechado desligado]
  - [subir aumentar levantar erguer abrir cima aberto, baixar abaixar descer diminuir reduzir reclinar arriar arrear fechar fechado]
  - [aquecer, arrefecer refrescar]
  - [marcar agendar reservar inscrever, desmarcar cancelar anular]
  - [vestir calçar tapar, despir descalçar destapar]
  - [encher, esvaziar despejar]
  - [aproximar, afastar]
  - [esquerda, direita]

# The words of each subject, so that a request is known by one that no example holds.
subjects_of_requests:
  telephone: telefonar telefone telemóvel chamada ligação atender contactar contacto número apitadela videochamada
  message: mensagem recado escrever carta bilhete postal mail email whatsapp ditar enviar
  screen: vídeo videochamada câmara ecrã skype tablet
  staff: auxiliar enfermeira funcionário empregado cuidadora pessoal turno campainha
  booking: marcar marcação agendar vaga reservar inscrever consulta
  grooming: cabelo cabeleireiro barbeiro barba unha calo calista manicure pedicure penteado mise permanente
  light: luz candeeiro lâmpada interruptor escuro escuridão claridade breu iluminar alumiar acender lanterna
  blinds: estore persiana cortina portada reposteiro
  air: janela arejar abafado fresta postigo ar corrente
  door: porta portão trinco fechadura trancar destrancar
  temperature: temperatura grau aquecimento termóstato frio calor quente fresco gelado gelo aquecer arrefecer ventoinha condicionado
  cold: frio gelado gelo enregelado briol tremer tiritar regelado arrepio aquecer
  hot: calor suar transpirar forno brasa derreter assar calorão sufoco arrefecer refrescar
  television: televisão canal rtp sic tvi cmtv programa novela concurso posto
  sound: som volume alto baixo barulho barulheira berro ruído
  music: música fado cantar cantor tocar disco rancho folclore guitarra guitarrada piano acordeão concertina valsa cântico hino orquestra vira amália bailarico
  radio: rádio emissora renascença antena tsf relato
  news: notícia jornal novidade manchete título atualidade política governo desporto
  weather: chuva chover sol vento nevoeiro trovoada temporal previsão meteorologia neve nublado aguaceiro tempo
  reading: livro ler leitura romance poema poesia verso conto capítulo página história audiolivro
  prayer: rainha dezena rezar reza oração orar terço mistério missa ladainha novena evangelho salmo bíblia
  photos: fotografia álbum imagem
  games: jogar jogo dominó damas xadrez bingo sueca bisca loto baralho partida passatempo
  exercise: ginástica exercício alongamento alongar esticar treino treinar exercitar desenferrujar
  drinking: beber bebida sede água chá café leite sumo copo chávena caneca gole golo garrafa galão cevada limonada pinga refresco
  eating: comer comida fome petiscar lanche bolacha torrada fruta pão sandes iogurte bolo sopa maçã banana doce trincar bucha chocolate
  menu: ementa prato almoço jantar ceia sobremesa refeição
  seeking: procurar perder sumir desaparecer achar onde
  way: caminho guiar acompanhar conduzir levar perdido
  toilet: chichi xixi cocó urinar arrastadeira bacio fralda urinol sanita bexiga
  bed: cama cabeceira encosto colchão
  nearness: perto aproximar beira junto
  leaving: embora sair afastar arredar desandar retirar sossego paz estorvar desamparar
  charging: ficha tomada energia bateria carga carregador carregar base doca
  cleaning: limpar limpeza varrer vassoura esfregona aspirar aspirador pó lixo sujo sujidade porcaria arrumar migalha esfregar chão entornar balde imundo
  laundry: lavar barrela roupa lavandaria lençol toalha fronha engomar nódoa camisa calças
  repair: compor roto conserto arranjo reparação avaria avariado avariar estragado estragar consertar reparar manutenção técnico canalizador eletricista entupido pingar fundido encravado partido funcionar
  transport: táxi carro carrinha boleia transporte motorista uber condução autocarro
  shopping: comprar compra lista encomendar encomenda supermercado mercearia loja
  medicine: comprimido pastilha xarope gota farmácia receita pomada insulina
  measuring: medir medição tensão febre termómetro pulsação pulso glicemia pesar peso oxigénio
  dishes: tabuleiro loiça louça prato talher pires travessa tigela restos
  bedding: lençol fronha colcha edredão almofada travesseiro resguardo
  toiletries: toalha toalhão sabonete champô higiénico fralda toalhete
  washing: banho lavar banheira chuveiro higiene
  rubbish: lixo caixote balde cesto despejar esvaziar reciclagem
  sewing: coser costura costureira bainha botão remendar remendo descosido rasgado rasgão agulha fecho
  clothes: roupa camisa camisola blusa saia vestido calças pijama meia casaco fato robe
  mobility: andarilho bengala canadiana muleta rodas
  lift: elevador ascensor piso
  following: seguir atrás rasto
  camera: fotografar fotografia selfie chapa pose filmar
  film: filme cinema fita comédia documentário episódio série ator cowboy
  football: futebol golo benfica sporting seleção campeonato equipa clube jornada dérbi marcador empatar
  lottery: lotaria totoloto euromilhões totobola sorteio taluda cautela raspadinha prémio extração jackpot aposta
  horoscope: horóscopo signo astro zodíaco sina astrologia touro gémeos caranguejo leão virgem escorpião sagitário capricórnio aquário
  church: missa padre capela confessar confissão comunhão comungar hóstia eucaristia santo
  birthday: aniversário parabéns aniversariante festa
  gifts: prenda presente ramo oferecer lembrança florista rosa cravo
  visits: visita visitar visitante convidado
  post: correio carteiro selo envelope carta postal correspondência embrulho
  notes: anotar apontar nota apontamento registar gravar gravação diário assentar caderno
  complaint: queixa reclamação reclamar protestar queixar sugestão descontente
  diet: dieta sal insosso vegetariano triturado alergia glúten
  cooking: receita ingrediente cozinhar culinária tempero confecionar
  calm: relaxar relaxamento respirar respiração meditar meditação acalmar descontrair nervo serenar
  nature: mar onda pássaro natureza floresta ribeiro grilo riacho
  privacy: incomodar privacidade interromper chatear maçar
  waking: acordar despertar despertador alarme madrugada
  timer: minuto temporizador cronómetro contagem
  timetable: autocarro comboio camioneta carreira paragem metro
  money: dinheiro saldo euro reforma pensão pagar mensalidade multibanco extrato transferência fatura
  languages: traduzir tradução inglês francês espanhol alemão italiano língua
  words: palavra significado significar dicionário soletrar sinónimo
  sums: somar calcular dividir multiplicar subtrair tabuada
  puzzles: adivinha charada enigma quiz memória puzzle sudoku cruzadas
  humour: anedota rir graça gargalhada engraçado chalaça laracha
  sayings: provérbio ditado rifão adágio
  dancing: dançar dança bailar baile
  crafts: pintar pintura desenho desenhar colorir tricotar tricô croché bordar lápis
  plants: regar rega planta flor vaso canteiro horta manjerico orquídea sardinheira regador murcho
  animals: gato cão cadela canário periquito ração alpista bicho animal
  outing: passeio passear excursão caminhada caminhar
  joining: inscrever inscrição participar alistar
  cancelling: cancelar desmarcar anular desistir riscar
  lettering: letra legenda ampliar lupa zoom brilho
  agenda: agenda calendário atividade compromisso horário

# A value before the colon is suggested by any of the words after it.
hints:
  fado: amália, mariza, fadista, guitarrada, marceneiro, carminho, camané
  folclore: rancho, vira, malhão, corridinho, concertina, folclórico, tradicional
  popular: rancho, pimba, bailarico, marcha, arraial
  clássica: mozart, beethoven, bach, chopin, vivaldi, orquestra, sinfonia, piano, violino
  religiosa: igreja, cântico, hino, sacra, missa, fátima
  desporto: futebol, benfica, sporting, campeonato, desportivo
  futebol: benfica, sporting, relato
  política: governo, ministro, eleição, presidente, parlamento, partido
  economia: dinheiro, preço, bolsa, reforma, pensão
  cultura: teatro, cinema, livro, artista, exposição
  bíblia: evangelho, salmo, escritura, testamento
  poesia: poema, verso, soneto, quadra
  conto: história
  cabeleireiro: cabelo, penteado, mise, permanente, cabeleireira
  barbeiro: barba, bigode
  manicure: unha, mão
  calista: calo, pé, pedicure
  dentista: dente, dentadura
  oftalmologista: olho, vista
  fisioterapia: fisioterapeuta
  refeitório: comer, almoço, jantar
  capela: rezar, missa
  jardim: flor, canteiro
  casa de banho: chichi, xixi, urinar
  quarto: cama
  casamento: casar, boda, noiva, noivo
  natal: consoada, presépio
  férias: praia, verão
  aniversário: anos
  fim de semana: sábado, domingo
  hoje: esta tarde, esta noite
  almoço: meio-dia
  rtp: canal um, primeiro canal
  sic: canal três, terceiro canal
  tvi: canal quatro, quarto canal
  chá: tília, camomila, cidreira
  café: descafeinado, carioca
  fruta: maçã, pera, banana, laranja, pêssego, uva
  carta: sueca, suecada, bisca, baralho
  manta: xaile
  casaco: agasalho
  febre: termómetro, temperatura
  temperatura: termómetro, febre
  glicemia: açúcar
  açúcar: glicemia
  peso: pesar, balança
  manhã: cedo, manhãzinha
  noite: serão
  mar: onda, praia
  pássaro: ave, rouxinol, chilrear
  peixe: bacalhau, pescada, sardinha, carapau
  carne: frango, bife, vitela, porco, peru
  sopa: canja, caldo
  comida: almoço, jantar, sopa, refeição
  barulho: ruído, barulheira, gritaria
  limpeza: sujo, sujidade, pó
  comédia: rir, cómico
  inglês: inglaterra
  francês: frança
  mão: dedo, pulso
  perna: joelho
  cabeceira: cabeça, encosto
  benfica: águia, encarnado, benfiquista
  sporting: leão, sportinguista
  porto: dragão, portista
  seleção: portugal
  espanhol: espanha, castelhano
  alemão: alemanha
  costas: coluna, lombar, rim
  barriga: estômago
  lençol: roupa da cama
  toalha: toalhão
  roupa: camisa, camisola, blusa, saia, calças
  flor: rosa, cravo, ramo
  leite: galão
  pão: carcaça, papo-seco, broa
  chuva: chover, aguaceiro
  jornal: diário
  romance: história de amor
  pintura: pintar, pincel, aguarela
  dança: dançar, baile, bailarico
  coro: cantar, coral
  ginástica: exercício, alongamento
  passeio: excursão, passear
  enfermeira: enfermagem
  médico: clínico
  banho: lavar, chuveiro
  sem sal: insosso
  alto: máximo, forte
  baixo: mínimo, fraco
  subir: alto, cima
  baixar: baixo
  abrir: subir, cima, aberto
  fechar: baixar, baixo, fechado
  ligar: acender, aceso
  acender: ligar, aceso
  desligar: apagado
