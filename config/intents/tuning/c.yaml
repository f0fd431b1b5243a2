# A sample intents file. The sentences of c.tsv teach the classifier and the choice weights. Model-written.
call_family:
  examples: ["Telefone à minha filha", "Quero falar com o meu neto", "Faça uma chamada para a minha irmã"]
  slots:
    who: [filha, filho, neta, neto, irmã, sobrinho]
  ask: {who: "A quem quer ligar?"}
  reply: "Vou já ligar."
bring_drink:
  examples: ["Traga-me um copo de água", "Queria um chá", "Pode ir buscar alguma coisa para eu beber?"]
  slots:
    drink: [água, chá, café, leite, sumo]
  ask: {drink: "O que quer beber?"}
fetch_object:
  examples: ["Vá buscar os meus óculos", "Traga-me a bengala", "Preciso do meu casaco"]
  slots:
    object: [óculos, bengala, casaco, manta, telemóvel, terço]
  ask: {object: "O que quer que traga?"}
guide_to:
  examples: ["Leve-me ao refeitório", "Acompanhe-me até ao jardim", "Mostre-me o caminho para a capela"]
  slots:
    place: [refeitório, jardim, capela, quarto, receção, ginásio]
  ask: {place: "Para onde quer ir?"}
play_music:
  examples: ["Ponha música", "Quero ouvir fado", "Toque um pouco de música clássica"]
  slots:
    genre: [fado, folclore, clássica, pimba, marchas]
stop_music:
  examples: ["Pare a música", "Desligue essa canção", "Não quero ouvir mais música"]
lights_on:
  examples: ["Acenda a luz", "Ligue o candeeiro", "Preciso de mais luz"]
lights_off:
  examples: ["Apague a luz", "Desligue o candeeiro", "Quero ficar às escuras"]
tv_channel:
  examples: ["Ponha na SIC", "Mude a televisão para a RTP", "Quero ver outro canal"]
  slots:
    channel: [RTP, SIC, TVI, CMTV]
  ask: {channel: "Que canal quer ver?"}
open_blinds:
  examples: ["Abra os estores", "Suba a persiana", "Deixe entrar o sol"]
close_blinds:
  examples: ["Feche os estores", "Baixe a persiana", "Tape o sol da janela"]
heating_up:
  examples: ["Ligue o aquecimento", "Aumente a temperatura", "Quero o quarto mais quente"]
book_service:
  examples: ["Marque-me a cabeleireira para amanhã", "Quero uma marcação no calista", "Agende a fisioterapia para sexta"]
  slots:
    service: [cabeleireira, barbeiro, calista, fisioterapia, manicure]
    day: [hoje, amanhã, segunda, terça, quarta, quinta, sexta]
  ask: {service: "O que quer marcar?", day: "Para que dia?"}
meal_in_room:
  examples: ["Quero almoçar no quarto", "Peça que me tragam o jantar ao quarto", "Sirvam-me o lanche aqui"]
  slots:
    meal: [pequeno-almoço, almoço, lanche, jantar]
  ask: {meal: "Qual das refeições?"}
start_game:
  examples: ["Vamos jogar às cartas", "Quero jogar dominó", "Comece um jogo"]
  slots:
    game: [cartas, dominó, bingo, damas]
  ask: {game: "A que quer jogar?"}
report_fault:
  examples: ["Avise a manutenção de que a torneira está avariada", "Mande arranjar o autoclismo", "Quero comunicar uma avaria"]
  slots:
    item: [torneira, autoclismo, chuveiro, fechadura, tomada]
  ask: {item: "O que é que está avariado?"}
read_news:
  examples: ["Leia-me as notícias", "Quais são as notícias de hoje?", "Quero ouvir o jornal"]
take_photo:
  examples: ["Tire-me uma fotografia", "Faça uma foto nossa", "Pode fotografar-me?"]
collect_laundry:
  examples: ["Leve a roupa suja", "Tenho roupa para lavar", "Chame a lavandaria"]
go_charge:
  examples: ["Vá carregar a bateria", "Volte para a base", "Pode ir para o seu lugar"]
  reply: "Até já."
