# Statements that ask without saying so, under the kinds of requests.yaml. Model-written.

hairdresser:
  - O meu cabelo está a precisar de um corte
  - Tenho o cabelo numa vergonha
  - Esta barba já precisa de ser feita
  - As minhas unhas estão a pedir tesoura
light_on:
  - Está muito escuro aqui
  - Não vejo nada com esta escuridão
  - Estou às escuras
  - Isto parece um breu
  - Não consigo ler com tão pouca luz
  - Não se vê nada aqui
  - Está a ficar escuro
  - O quarto está às escuras
  - Já não vejo as letras com esta luz
  - Não enxergo nada neste quarto
  - Que escuridão
light_off:
  - Esta luz está a incomodar-me
  - Há luz a mais aqui
  - Esta claridade não me deixa pregar olho
  - A luz está a dar-me nos olhos
  - Com esta luz não consigo dormir
  - A luz ficou acesa
blinds_close:
  - O sol está a bater-me nos olhos
  - Entra muito sol por essa janela
  - Este sol está a cegar-me
window_open:
  - Está abafado aqui dentro
  - Isto precisa de arejar
  - Não se respira aqui dentro
  - Cheira a fechado neste quarto
  - Falta ar fresco aqui
window_close:
  - Está uma corrente de ar
  - Entra vento pela janela
  - A janela ficou aberta
warmer:
  - Tenho frio
  - Estou gelada
  - Está um gelo aqui dentro
  - Estou a tremer de frio
  - Isto parece um frigorífico
  - Estou a bater o dente
  - O quarto está frio
  - Está frio aqui
  - Estou cheia de frio
  - Estou com frio
  - Que frio que está neste quarto
  - Faz muito frio aqui dentro
  - Estou a ficar enregelado
  - Esta sala está uma geleira
  - Tenho as mãos geladas
cooler:
  - Tenho muito calor
  - Isto está um forno
  - Estou a suar com este calor
  - Está quente demais aqui
  - Não se pode com este calor
  - Estou a assar aqui dentro
  - Está muito calor aqui
  - Estou cheio de calor
  - Que calor que faz nesta sala
  - Estou a destilar com este calor
  - Isto parece uma estufa
  - O aquecimento está forte demais
volume_up:
  - Não oiço a televisão
  - A televisão está muito baixinha
  - Mal se ouve o rádio
  - Não se ouve nada da televisão
  - O som está muito fraco
  - Não percebo nada do que dizem no rádio
volume_down:
  - A televisão está aos berros
  - O rádio está alto demais
  - Esta música faz muito barulho
  - Esse som fura-me os ouvidos
  - A televisão está muito alta
  - Que berraria que vai nessa televisão
music_off:
  - Estou farto desta música
water:
  - Tenho sede
  - Estou com a boca seca
  - Estou a morrer de sede
  - Estou cheia de sede
  - Estou com uma sede
  - Tenho a garganta seca
  - Estou sequinha de sede
  - O meu copo está vazio
  - Que sede
food:
  - Tenho fome
  - Estou com um ratinho no estômago
  - Tenho a barriga a dar horas
  - Estou cheio de larica
  - Estou cheio de fome
  - Já estou com fome
  - Estou com uma fome de lobo
  - Sinto o estômago vazio
  - Já me está a dar a fraqueza
find:
  - Não encontro o telemóvel
  - Não sei da minha bengala
  - Não sei onde meti a dentadura
  - Não dou com a carteira
  - Ando à procura do comando
  - Perdi as minhas chaves
  - Desapareceu-me a carteira
  - Não acho os óculos em lado nenhum
  - Não sei onde pus o relógio
  - A minha bengala desapareceu
  - Ando à cata das chaves
  - Não faço ideia de onde deixei o telemóvel
guide:
  - Não atino com o caminho para a sala
  - Estou perdida
  - Não sei ir para o meu quarto
  - Não sei onde fica o refeitório
  - Já não sei voltar para a sala
toilet:
  - Estou aflita para fazer chichi
  - Estou apertadinha
  - Estou à rasca para ir à casa de banho
  - Estou com vontade de fazer chichi
  - Tenho a bexiga cheia
clean:
  - O quarto precisa de uma limpeza
  - Isto está tudo sujo
  - Está tudo cheio de migalhas
  - O chão está sujo
  - O meu quarto está cheio de pó
  - Entornei a sopa no chão
  - A sala precisa de ser varrida
  - A casa de banho está uma porcaria
  - Há lixo pelo chão
  - Este chão precisa de uma lavagem
laundry:
  - Tenho roupa suja para recolher
  - O cesto da roupa está cheio
  - Já não tenho camisas limpas
  - Esta camisola precisa de ser lavada
  - Tenho um monte de roupa por lavar
repair:
  - A torneira está a pingar
  - A televisão não funciona
  - O aquecedor está avariado
  - O estore encravou
  - A sanita está entupida
  - O candeeiro deixou de dar
  - O autoclismo avariou
  - A lâmpada está fundida
  - O rádio deixou de funcionar
  - A porta não fecha
  - O chuveiro está estragado
  - A campainha não toca
  - O lavatório não escoa
  - O comando não trabalha
  - A luz da casa de banho não acende
shopping:
  - Estou sem papel higiénico
  - Acabou-se o sabonete
  - Já não há bolachas
  - O champô está no fim
plants:
  - As sardinheiras precisam de rega
  - As plantas estão secas
  - Os vasos estão a pedir água
tv_off:
  - Estou farta de televisão
  - Já ninguém está a ver a televisão
bed_up:
  - A cabeceira está muito baixa
  - Estou deitada demais
bed_down:
  - A cama está muito levantada
rubbish:
  - O caixote do lixo está a transbordar
sheets:
  - Os lençóis estão sujos
