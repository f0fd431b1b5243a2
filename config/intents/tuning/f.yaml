# A sample intents file. The sentences of f.tsv teach the classifier and the choice weights. Model-written.
telefonema:
  examples: ["Telefone ao meu filho", "Quero falar com a minha filha", "Ligue para a minha neta"]
  slots:
    pessoa: [filho, filha, neta, neto, irmão, amiga]
pedir_agua:
  examples: ["Traga-me um copo de água", "Tenho sede", "Quero beber água"]
pedir_auxiliar:
  examples: ["Chame uma auxiliar", "Preciso de alguém aqui", "Avise a funcionária"]
ligar_aparelho:
  examples: ["Ligue a televisão", "Acenda o rádio", "Ponha a ventoinha a trabalhar"]
  slots:
    aparelho: [televisão, rádio, ventoinha, aquecedor]
desligar_aparelho:
  examples: ["Desligue a televisão", "Apague o rádio", "Pare a ventoinha"]
  slots:
    aparelho: [televisão, rádio, ventoinha, aquecedor]
cortinas:
  examples: ["Feche as cortinas", "Corra os cortinados", "Baixe o estore"]
ir_a:
  examples: ["Vá à cozinha", "Vai para a sala", "Dirija-se à entrada"]
  slots:
    local: [cozinha, sala, entrada, quarto]
seguir:
  examples: ["Siga-me", "Venha comigo", "Ande atrás de mim"]
consulta:
  examples: ["Marque uma consulta no dentista", "Quero ir ao médico de família", "Agende o oftalmologista"]
  slots:
    especialidade: [dentista, médico de família, oftalmologista, cardiologista]
atividades:
  examples: ["Que atividades há hoje?", "Qual é o programa de amanhã?", "Diga-me o que há para fazer"]
  slots:
    dia: [hoje, amanhã, sábado, domingo]
historia:
  examples: ["Conte-me uma história", "Leia-me um conto", "Quero ouvir uma lenda"]
missa:
  examples: ["Quero ouvir a missa", "Ponha a missa de Fátima", "Transmita a missa"]
futebol:
  examples: ["Como ficou o Benfica?", "Diga-me os resultados do futebol", "O Sporting ganhou?"]
  slots:
    clube: [Benfica, Sporting, Porto, Braga]
fotografia:
  examples: ["Tire-me uma fotografia", "Quero tirar uma foto", "Faça um retrato nosso"]
porta:
  examples: ["Abra a porta", "Destranque a porta", "Deixe entrar a visita"]
refeicao_quarto:
  examples: ["Quero almoçar no quarto", "Tragam-me o jantar ao quarto", "Sirva o pequeno-almoço aqui"]
  slots:
    refeicao: [pequeno-almoço, almoço, jantar]
regar:
  examples: ["Regue as plantas", "Dê água às flores", "Trate dos vasos"]
lixo:
  examples: ["Leve o lixo", "Despeje o caixote", "Deite isto no lixo"]
despertar:
  examples: ["Acorde-me às sete", "Ponha o despertador para as oito", "Quero acordar às nove"]
  slots:
    hora: [seis, sete, oito, nove]
banho:
  examples: ["Quero tomar banho", "Peça ajuda para o meu duche", "Marque o meu banho para a tarde"]
  slots:
    altura: [manhã, tarde, noite]
