# Other ways to name a listed choice, since the embedder is poor at single words. Model-written.
# Each key is a kind's names, and its value is things of that kind. Accents, plurals and diminutives do not count.

# Food and drink
peixe: bacalhau, pescada, sardinha, carapau, dourada, robalo, salmão, atum, polvo, filete, solha, pargo, chicharro,
  faneca, truta, caldeirada, lulas, pataniscas, do mar, espinhas, posta
carne, chicha: bife, frango, galinha, porco, vaca, vitela, peru, borrego, cabrito, coelho, costeleta, febra, entrecosto,
  almôndegas, rojões, lombo, feijoada, jardineira, bitoque
canja: galinha, frango
frango, galinha: coxa, perna, asa, peito, pito
sopa: canja, caldo, creme, caldo verde, de colher
salada: alface, tomate, pepino
legumes, hortaliça, verdura: couve, grelos, cenoura, brócolos, nabiças, feijão verde, espinafres
batata: puré
massa: esparguete, macarrão, cotovelos
ovo: omelete
fruta: maçã, pera, banana, laranja, uva, pêssego, melão, melancia, tangerina, morango, cereja, figo, ameixa, ananás
doce, guloseima, gulosa, guloso: bolo, pudim, mousse, aletria, gelatina, gelado, arroz doce, leite creme, pastel,
  chocolate, compota, marmelada
bolo: fatia, pão de ló, queque
bolacha, biscoito: maria
pão: carcaça, torrada, broa, papo-seco, sandes, côdea, molete
compota, geleia: marmelada
café: bica, cimbalino, descafeinado, cevada, carioca, galão
chá, tisana, infusão: camomila, tília, cidreira, lúcia-lima, ervas
sumo, refresco: laranjada, de laranja, limonada, néctar
vinho, pinga, pinguinha: tinto, verde, porto
água: torneira
com açúcar: doce, docinho, adoçado, colher, açúcar
sem açúcar, simples: amargo
quente, morno, aquecido: escaldar, ferver, aqueça, aquecer, fumegar
frio, fria, fresco, fresca: gelado, gelada, gelo, frigorífico
natural: torneira
cozido, cozida: água e sal
grelhado, assado, assada: brasa, forno, grelha

# Things to do
cartas, baralho: sueca, suecada, bisca, paciência, copas, trunfo
puzzle: peças
loto, bingo: cartão, números
dominó: pedras, peças
damas, xadrez: tabuleiro
jogo, jogar: cartas, sueca, bisca, dominó, loto, bingo, damas, partida
música, cantiga, canção, cantar, coro: fado, moda, modinha, disco, concertina
fado: amália, guitarra, fadista, guitarrada
popular, folclore: rancho, vira, malhão, concertina, bailarico, arraial, pimba
clássica: piano, violino, orquestra, ópera
televisão, tv, televisor: novela, telenovela, telejornal, concurso, filme, futebol, bola, programa, canal
rádio, telefonia: relato, renascença
notícias, telejornal, noticiário: atualidade, mundo, novidades
futebol, bola, desporto: jogo, benfica, sporting, porto, seleção, relato
novela, telenovela: episódio
ler, leitura: livro, jornal, revista, romance
história, conto: lenda
provérbio, ditado: dito, rifão
adivinha, charada: enigma
anedota, piada: rir, graça, engraçada
poema, poesia: verso, quadra, rima
conversar, conversa, falar: cavaqueira, paleio, dois dedos, tagarelar, dar à língua
passeio, passear, caminhar, caminhada: volta, andar, apanhar ar, esticar as pernas, giro, arejar
ginástica, exercício, fisioterapia: mexer, alongar, desenferrujar, esticar
dançar, dança, baile: bailar, bailarico, valsa
pintar, pintura, desenho, desenhar: tintas, pincel, pincéis, lápis, cores, colorir
trabalhos manuais, artesanato: mãos, colar, recortar, barro
costura, malha, tricô, croché, renda, lavores: agulha, linhas, lã, bordar, coser, tricotar
rezar, oração, religião: terço, missa, rosário, ave maria
descansar, descanso, repousar, dormir, sesta, deitar: soneca, cama, fechar os olhos, passar pelas brasas, encostar, sono,
  estender, sossego
telefonar, ligar, telefone, telefonema, chamada: ouvir a voz, telemóvel
escrever, carta, mensagem: postal, escrito, linhas, recado
videochamada, vídeo: ver a cara, ecrã
duche, chuveiro: de pé
banheira, imersão: de molho

# Places, and ways to get there
jardim, fora, rua, exterior, quintal, pátio, varanda: flores, ar livre, apanhar ar, sol, horta, árvores, rosas
dentro, interior: em casa, abrigo, abrigada, abrigado
quarto: cama, deitar, meu canto
sala, salão: sofá, convívio, com os outros, com as outras, televisão, companhia
refeitório: mesa, com os outros, com as outras, lá em baixo, sala de jantar, companhia
bar, cafetaria: bica, café
capela, igreja: rezar, missa, terço
cama, deitado, deitada: deitar, lençóis, estender
cadeirão, poltrona, sofá, cadeira, sentado, sentada: sentar, sente
praia, mar: areia, ondas, beira-mar
campo, serra, aldeia: monte, montanha, pinhal
escadas: degraus, a pé
elevador, ascensor: botão
a pé, andar: andando, pernas, meu pé, caminhar
carro, carrinha, táxi, autocarro: boleia, camioneta
bengala: cajado, pau, moca
andarilho: aranha

# Times
manhã: cedo, acordar, levantar, antes do almoço, antes de almoço, pequeno-almoço, pela fresca, madrugada
tarde: lanche, sesta, depois do almoço, depois de almoço, depois de almoçar, a seguir ao almoço, tardinha
noite: jantar, deitar, serão, antes de dormir
agora, já, hoje: imediatamente, quanto antes, mais cedo, de uma vez, despachar, despachada, despachado
depois, logo, mais tarde: daqui a, a seguir, sem pressa
amanhã: outro dia, dia seguinte
almoço, almoçar: meio-dia
jantar: noite, ceia
fim de semana: sábado, domingo
verão: calor, praia, agosto
inverno: frio, lareira, natal
primavera: flores, andorinhas
outono: castanhas, vindimas

# People
filha: rapariga, ela, moça
filho: rapaz, ele, moço
neta: pequena, miúda, catraia, cachopa, ela
neto: pequeno, miúdo, catraio, cachopo, ele
irmã, mana: ela
irmão, mano: ele
marido, esposo: meu homem, ele
esposa, mulher: patroa, ela
família, parentes: filho, filha, neto, neta, irmão, irmã, sobrinho, sobrinha, nora, genro
médico, médica, doutor, doutora: clínico
enfermeira, enfermeiro: enfermagem
auxiliar, funcionária: empregada
padre, prior, pároco: abade
sozinho, sozinha: por mim, desenrasco, arranjo
ajuda, ajudar: mão, ampare

# The body
costas: cruzes, rins, espinha, coluna, lombar
perna: joelho, canela, coxa, tornozelo, anca
braço: ombro, cotovelo, pulso
cabeça: testa, fontes, nuca, enxaqueca
barriga, estômago: tripas, ventre, intestinos

# Clothes and qualities
casaco, casaquinho: blusão, sobretudo, samarra
camisola: pulôver, malha
manta, cobertor: coberta, edredão
chinelos, pantufas: chanatos
sapatos: botas, ténis
vermelho, vermelha, encarnado, encarnada: benfica, sangue
azul: céu, mar
preto, preta, escuro, escura: negro, luto
branco, branca, claro, clara: neve
esquerdo, esquerda: canhoto, canhota, coração, aliança
alto, alta: aumente, suba, levante
baixo, baixa: diminua, abaixe, reduza
aberta, aberto, abrir: ar, arejar, escancarada
fechada, fechado, fechar: trancada, encostada
acesa, aceso, ligada, ligado, acender: claridade
apagada, apagado, desligada, desligado, apagar: escuro, escuras
grande, maior: enorme, cheio
pequeno, pequena, menor: pequenino, pequenina
curto, curta: rente
devagar, lento: calma, vagar
depressa, rápido: ligeiro
comprimido, pastilha: cápsula, drageia
xarope, líquido: colher, gotas
