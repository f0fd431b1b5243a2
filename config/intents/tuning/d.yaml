# A sample intents file. The sentences of d.tsv teach the classifier and the choice weights. Model-written.
ligar:
  examples: ["Ligue à minha filha", "Quero telefonar ao meu filho", "Faça uma chamada à minha irmã"]
  slots:
    quem: [filha, filho, neta, neto, irmã, sobrinha]
chamar:
  examples: ["Chame a enfermeira", "Preciso de uma auxiliar", "Peça ao médico para vir cá"]
  slots:
    quem: [enfermeira, auxiliar, médico, fisioterapeuta]
bebida:
  examples: ["Traga-me água", "Queria um chá", "Pode trazer-me um café?"]
  slots:
    bebida: [água, chá, café, leite, sumo]
lanche:
  examples: ["Traga-me umas bolachas", "Queria comer qualquer coisa", "Peça um iogurte à cozinha"]
  slots:
    comida: [bolachas, iogurte, fruta, torrada]
luz:
  examples: ["Acenda a luz do quarto", "Ligue a luz", "Quero o candeeiro aceso"]
  slots:
    onde: [quarto, casa de banho, corredor]
escuro:
  examples: ["Apague a luz", "Desligue a luz do corredor", "Quero a luz apagada"]
  slots:
    onde: [quarto, casa de banho, corredor]
tv:
  examples: ["Ligue a televisão", "Ponha na SIC", "Quero ver a RTP"]
  slots:
    canal: [RTP, SIC, TVI]
tv_off:
  examples: ["Desligue a televisão", "Apague a TV", "Já não quero ver televisão"]
musica:
  examples: ["Ponha música", "Quero ouvir fado", "Toque música clássica"]
  slots:
    tipo: [fado, clássica, popular, religiosa]
levar:
  examples: ["Leve-me à sala", "Acompanhe-me ao refeitório", "Quero ir para o jardim"]
  slots:
    sitio: [sala, refeitório, jardim, capela, quarto]
procurar:
  examples: ["Procure os meus óculos", "Onde está a minha bengala?", "Ajude-me a encontrar as chaves"]
  slots:
    coisa: [óculos, bengala, chaves, telemóvel, comando]
tempo:
  examples: ["Que tempo faz hoje?", "Vai chover amanhã?", "Diga-me a meteorologia"]
  slots:
    dia: [hoje, amanhã]
noticias:
  examples: ["Leia as notícias", "O que se passa no mundo?", "Quero ouvir as novidades do desporto"]
  slots:
    tema: [desporto, política, saúde]
temperatura:
  examples: ["Aumente o aquecimento", "Baixe a temperatura", "Ponha o quarto mais quente"]
estores:
  examples: ["Abra os estores", "Feche as persianas", "Mexa no estore"]
  slots:
    como: [abrir, fechar]
taxi:
  examples: ["Chame um táxi", "Preciso de transporte para o hospital", "Marque um carro para ir à farmácia"]
  slots:
    destino: [hospital, farmácia, banco, igreja]
tensao:
  examples: ["Meça-me a tensão", "Quero ver a febre", "Pode medir a glicemia?"]
  slots:
    medida: [tensão, febre, glicemia]
avaria:
  examples: ["A torneira está avariada", "Chame a manutenção", "Mande arranjar a janela"]
jogo:
  examples: ["Vamos jogar às cartas", "Quero jogar dominó", "Comece um jogo"]
  slots:
    jogo: [cartas, dominó, damas, bingo]
base:
  examples: ["Vá para a base", "Vá carregar", "Volte para o seu lugar"]
