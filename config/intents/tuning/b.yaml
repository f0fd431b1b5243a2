# A sample intents file. The sentences of b.tsv teach the classifier and the choice weights. Model-written.
video_call:
  examples: ["Faça uma videochamada à minha sobrinha", "Quero ver o meu irmão no ecrã", "Ligue por vídeo à minha nora"]
  slots:
    who: [sobrinha, sobrinho, irmão, nora, afilhada]
  ask: {who: "Com quem quer falar?"}
order_snack:
  examples: ["Quero um iogurte", "Peça umas bolachas para mim", "Traga-me alguma coisa para comer"]
  slots:
    food: [iogurte, bolachas, fruta, torrada, bolo]
  ask: {food: "O que quer comer?"}
  reply: "Vou pedir à copa."
radio_station:
  examples: ["Ligue o rádio", "Sintonize a Renascença", "Quero ouvir a Antena 1"]
  slots:
    station: [Renascença, Antena 1, TSF, Comercial]
tv_off:
  examples: ["Desligue a televisão", "Apague o televisor", "Não quero ver mais televisão"]
open_window:
  examples: ["Abra a janela", "Deixe entrar ar", "Quero a janela aberta"]
close_window:
  examples: ["Feche a janela", "Quero a janela fechada", "Pode encostar a janela?"]
adjust_bed:
  examples: ["Suba a cabeceira da cama", "Baixe os pés da cama", "Ajuste a minha cama"]
  slots:
    part: [cabeceira, pés]
    direction: [subir, baixar]
book_transport:
  examples: ["Chame um táxi para o hospital", "Preciso de transporte para o banco amanhã", "Reserve a carrinha para ir ao mercado"]
  slots:
    destination: [hospital, banco, mercado, cemitério, igreja]
    when: [hoje, amanhã, sábado]
  ask: {destination: "Para onde quer ir?"}
start_game:
  examples: ["Vamos jogar dominó", "Quero jogar às damas", "Comece um jogo"]
  slots:
    game: [dominó, damas, bingo, cartas]
  ask: {game: "A que quer jogar?"}
read_book:
  examples: ["Leia-me um livro", "Quero ouvir poesia", "Leia um bocado da Bíblia"]
  slots:
    kind: [poesia, romance, Bíblia]
exercise:
  examples: ["Vamos fazer ginástica", "Quero exercitar os braços", "Mostre-me exercícios para as pernas"]
  slots:
    body: [braços, pernas, pescoço, mãos]
measure:
  examples: ["Meça-me a tensão", "Quero ver a temperatura", "Pode verificar o meu peso?"]
  slots:
    what: [tensão, temperatura, peso, glicemia]
  ask: {what: "O que quer medir?"}
buy_item:
  examples: ["Compre-me sabonete", "Ponha pilhas na lista de compras", "Encomende lenços"]
  slots:
    item: [sabonete, pilhas, lenços, lã, rebuçados]
  ask: {item: "O que quer comprar?"}
report_fault:
  examples: ["A torneira está avariada", "Chame o técnico para arranjar a lâmpada", "Comunique uma avaria"]
  slots:
    thing: [torneira, lâmpada, autoclismo, fechadura]
  reply: "Vou avisar a manutenção."
take_photo:
  examples: ["Tire-me uma fotografia", "Fotografe-nos", "Quero tirar uma foto"]
follow_me:
  examples: ["Siga-me", "Venha atrás de mim", "Acompanhe-me"]
go_charge:
  examples: ["Vá carregar a bateria", "Volte para a base", "Vá para o carregador"]
laundry:
  examples: ["Mande a minha roupa para lavar", "Venham buscar a roupa suja", "Peça à lavandaria que lave isto"]
take_tray:
  examples: ["Leve o tabuleiro", "Pode levantar a loiça", "Retire o meu prato"]
lottery_results:
  examples: ["Quais são os números do Euromilhões?", "Diga-me a chave do Totoloto", "Veja o resultado da lotaria"]
