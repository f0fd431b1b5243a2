# A sample intents file. The sentences of e.tsv teach the classifier and the choice weights. Model-written.
video_call:
  examples: ["Faça uma videochamada à minha filha", "Quero ver o meu neto no ecrã", "Ligue por vídeo ao meu filho"]
  slots:
    who: [filha, filho, neto, neta]
send_message:
  examples: ["Envie uma mensagem ao meu filho", "Mande um recado à minha nora", "Escreva à minha filha"]
  slots:
    who: [filha, filho, nora, amiga]
fetch:
  examples: ["Traga-me a manta", "Vá buscar o meu casaco", "Preciso dos meus chinelos"]
  slots:
    item: [manta, casaco, chinelos, livro, almofada, andarilho]
volume:
  examples: ["Aumente o volume", "Baixe o som da televisão", "Ponha o rádio mais alto"]
  slots:
    way: [aumentar, baixar]
radio:
  examples: ["Ligue o rádio", "Quero ouvir a Renascença", "Sintonize a Antena 1"]
  slots:
    station: [Renascença, Antena 1, Comercial]
read_book:
  examples: ["Leia-me um livro", "Quero ouvir um poema", "Leia um bocado da Bíblia"]
  slots:
    what: [romance, poesia, Bíblia]
photos:
  examples: ["Mostre as fotografias", "Quero ver fotos dos netos", "Abra o álbum do casamento"]
  slots:
    album: [netos, casamento, férias]
exercise:
  examples: ["Vamos fazer ginástica", "Quero fazer exercícios para as pernas", "Comece os alongamentos"]
  slots:
    part: [pernas, braços, costas, mãos]
hair:
  examples: ["Marque o cabeleireiro", "Quero cortar o cabelo na sexta", "Preciso de ir ao barbeiro"]
  slots:
    day: [segunda, terça, quarta, quinta, sexta, sábado]
laundry:
  examples: ["Leve a roupa para a lavandaria", "Tenho roupa para lavar", "Peça para lavarem as minhas camisas"]
clean:
  examples: ["Limpe o quarto", "Aspire a sala", "Mande limpar a casa de banho"]
  slots:
    room: [quarto, sala, cozinha, casa de banho]
menu:
  examples: ["O que é o almoço?", "Diga-me a ementa", "O que há para o jantar?"]
  slots:
    meal: [almoço, jantar, lanche]
shopping:
  examples: ["Ponha pão na lista de compras", "Preciso de comprar sabonete", "Encomende leite"]
  slots:
    item: [pão, leite, sabonete, pilhas, lenços]
window:
  examples: ["Abra a janela", "Quero arejar o quarto", "Deixe entrar ar"]
bed:
  examples: ["Levante a cama", "Baixe a cabeceira", "Ajuste a minha cama"]
toilet:
  examples: ["Preciso de ir à casa de banho", "Ajude-me a ir à sanita", "Quero fazer chichi"]
come:
  examples: ["Venha cá", "Chegue-se a mim", "Aproxime-se"]
leave:
  examples: ["Deixe-me sozinha", "Vá-se embora", "Saia do quarto"]
pray:
  examples: ["Vamos rezar o terço", "Reze comigo", "Diga uma oração"]
joke:
  examples: ["Conte uma anedota", "Diga uma piada", "Faça-me rir"]
