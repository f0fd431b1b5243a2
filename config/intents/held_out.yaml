videochamada:
  examples:
    - Inicie uma videochamada com o meu filho
    - Quero ver a minha neta no ecrã
    - Ligue por vídeo à minha nora
  slots:
    pessoa: [filho, filha, neta, bisneto, nora, irmão]
  ask: {pessoa: "Com quem quer falar?"}
enviar_recado:
  examples:
    - Envie uma mensagem à minha filha
    - Quero deixar um recado ao meu genro
    - Escreva ao meu neto
  slots:
    destinatario: [filha, filho, genro, neto, afilhada]
  ask: {destinatario: "Para quem é o recado?"}
pedir_visita:
  examples:
    - Peça ao padre para me visitar amanhã
    - Quero receber a assistente social
    - Gostaria de falar com a diretora hoje
  slots:
    quem: [padre, diretora, assistente social, psicóloga, animadora]
    quando: [hoje, amanhã, sábado, domingo]
  ask: {quem: "Quem quer que venha?"}
  reply: "Vou deixar o pedido."
pedir_merenda:
  examples:
    - Quero um iogurte
    - Pode trazer-me bolachas?
    - Arranje-me alguma coisa para petiscar
  slots:
    alimento: [iogurte, bolachas, torrada, maçã, banana, gelatina]
  ask: {alimento: "O que lhe apetece?"}
ligar_radio:
  examples:
    - Ligue o rádio
    - Sintonize a Renascença
    - Quero ouvir a Antena 1
  slots:
    estacao: [Renascença, Antena 1, TSF, Comercial, Amália]
rezar:
  examples:
    - Reze o terço comigo
    - Vamos dizer uma oração
    - Quero rezar um pai-nosso
  slots:
    oracao: [terço, pai-nosso, ave-maria, salve-rainha, credo]
procurar_objeto:
  examples:
    - Procure as minhas chaves
    - Ajude-me a encontrar a carteira
    - Onde está o meu comando?
  slots:
    objeto: [chaves, carteira, comando, dentadura, chinelos, aparelho auditivo]
  ask: {objeto: "O que é que perdeu?"}
pedir_transporte:
  examples:
    - Chame um táxi para ir ao banco
    - Reserve a carrinha para o mercado amanhã
    - Preciso de transporte para a farmácia
  slots:
    destino: [banco, mercado, farmácia, cemitério, correios, igreja]
    dia: [hoje, amanhã, sábado, domingo]
  ask: {destino: "Onde quer ir?", dia: "Em que dia?"}
repor_artigo:
  examples:
    - Preciso de toalhas limpas
    - Peça mais papel higiénico
    - Mande repor o sabonete
  slots:
    artigo: [toalhas, papel higiénico, sabonete, champô, lenços, lençóis]
  ask: {artigo: "O que é que falta?"}
medir:
  examples:
    - Meça-me a tensão
    - Quero verificar a temperatura
    - Pode controlar o meu peso?
  slots:
    medida: [tensão, temperatura, peso, oxigénio, pulso]
  ask: {medida: "O que quer medir?"}
subir_cama:
  examples: [Levante a cabeceira da cama, Suba o encosto, Quero ficar sentado na cama]
baixar_cama:
  examples: [Baixe a cabeceira da cama, Desça o encosto, Quero a cama deitada]
abrir_janela:
  examples: [Abra a janela, Quero arejar o quarto, Deixe entrar ar fresco]
fechar_janela:
  examples: [Feche a janela, Acabe com a corrente de ar, Quero a janela fechada]
limpar_chao:
  examples: [Aspire o quarto, Limpe o chão, Peça para virem varrer]
levar_tabuleiro:
  examples: [Leve o tabuleiro, Pode recolher a loiça, Retire o meu prato]
mostrar_fotografias:
  examples: [Mostre as minhas fotografias, Abra o álbum de família, Quero ver fotos dos netos]
fazer_ginastica:
  examples: [Vamos fazer ginástica, Comece os exercícios, Ensine-me uns alongamentos]
ler_livro:
  examples: [Leia-me um livro, Continue o audiolivro, Quero ouvir o próximo capítulo]
seguir_me:
  examples: [Siga-me, Venha atrás de mim, Acompanhe-me enquanto caminho]
  reply: "Vou consigo."
