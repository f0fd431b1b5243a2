# A sample intents file. The sentences of a.tsv teach the classifier and the choice weights. Model-written.
call_family:
  examples: ["Telefone à minha filha", "Quero falar com o meu neto", "Faça uma chamada para o meu filho"]
  slots:
    who: [filha, filho, neta, neto, irmã]
  ask: {who: "A quem quer ligar?"}
  reply: "Vou já tratar disso."
bring_drink:
  examples: ["Traga-me um copo de água", "Quero um chá", "Pode ir buscar-me uma bebida?"]
  slots:
    drink: [água, chá, café, leite, sumo]
  ask: {drink: "O que quer beber?"}
play_music:
  examples: ["Ponha música", "Quero ouvir fado", "Toque uma canção de folclore"]
  slots:
    genre: [fado, folclore, clássica, religiosa]
stop_music:
  examples: ["Pare a música", "Desligue a música", "Não quero ouvir mais canções"]
guide_to:
  examples: ["Leve-me ao refeitório", "Acompanhe-me até ao quarto", "Mostre-me o caminho para o jardim"]
  slots:
    place: [refeitório, quarto, jardim, capela, sala]
  ask: {place: "Para onde quer ir?"}
light_on:
  examples: ["Acenda a luz", "Ligue o candeeiro", "Quero mais luz"]
light_off:
  examples: ["Apague a luz", "Desligue o candeeiro", "Quero ficar às escuras"]
tv_channel:
  examples: ["Ponha na RTP", "Mude a televisão para a SIC", "Quero ver outro canal"]
  slots:
    channel: [RTP, SIC, TVI]
  ask: {channel: "Que canal quer ver?"}
fetch_object:
  examples: ["Traga-me os óculos", "Vá buscar a minha bengala", "Preciso da manta"]
  slots:
    object: [óculos, bengala, manta, casaco, telemóvel]
  ask: {object: "O que quer que traga?"}
weather:
  examples: ["Como vai estar o tempo amanhã?", "Vai chover hoje?", "Diga-me a previsão do tempo"]
  slots:
    when: [hoje, amanhã, fim de semana]
read_news:
  examples: ["Leia-me as notícias", "Quais são as notícias de desporto?", "Quero saber o que diz o jornal"]
  slots:
    topic: [desporto, política, cultura]
book_service:
  examples: ["Marque-me o cabeleireiro para sexta", "Quero marcar o calista", "Faça uma marcação na manicure"]
  slots:
    service: [cabeleireiro, calista, manicure]
    day: [segunda, terça, quarta, quinta, sexta]
  ask: {service: "O que quer marcar?"}
send_message:
  examples: ["Mande uma mensagem à minha filha", "Envie um recado ao meu neto amanhã", "Escreva ao meu filho"]
  slots:
    who: [filha, filho, neta, neto, irmã]
    when: [hoje, amanhã]
  ask: {who: "Para quem é a mensagem?"}
show_photos:
  examples: ["Mostre-me as fotografias", "Quero ver as fotos do casamento", "Abra o álbum do Natal"]
  slots:
    album: [casamento, Natal, férias]
come_here:
  examples: ["Venha cá", "Aproxime-se", "Venha para ao pé de mim"]
go_away:
  examples: ["Vá-se embora", "Afaste-se", "Pode sair daqui"]
open_blinds:
  examples: ["Abra os estores", "Suba a persiana", "Abra as cortinas"]
heating_up:
  examples: ["Ligue o aquecimento", "Aumente a temperatura", "Aqueça o quarto"]
pray_rosary:
  examples: ["Reze o terço comigo", "Vamos rezar", "Quero fazer uma oração"]
clean_room:
  examples: ["Peça para limparem o meu quarto", "O quarto precisa de limpeza", "Chame a senhora da limpeza"]
  reply: "Vou avisar a limpeza."
