# Statements that ask without saying so, under the kinds of requests.yaml. Model-written.

hairdresser:
  - O meu cabelo está a precisar de um corte
light_on:
  - Está muito escuro aqui
  - Não vejo nada com esta escuridão
  - Estou às escuras
  - Isto parece um breu
  - Não consigo ler com tão pouca luz
  - Não se vê nada aqui
  - Está a ficar escuro
  - O quarto está às escuras
light_off:
  - Esta luz está a incomodar-me
  - Há luz a mais aqui
  - Esta claridade não me deixa pregar olho
blinds_close:
  - O sol está a bater-me nos olhos
  - Entra muito sol por essa janela
window_open:
  - Está abafado aqui dentro
  - Isto precisa de arejar
  - Não se respira aqui dentro
window_close:
  - Está uma corrente de ar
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
volume_up:
  - Não oiço a televisão
  - A televisão está muito baixinha
  - Mal se ouve o rádio
  - Não se ouve nada da televisão
volume_down:
  - A televisão está aos berros
  - O rádio está alto demais
  - Esta música faz muito barulho
  - Esse som fura-me os ouvidos
music_off:
  - Estou farto desta música
water:
  - Tenho sede
  - Estou com a boca seca
  - Estou a morrer de sede
  - Estou cheia de sede
  - Estou com uma sede
  - Tenho a garganta seca
food:
  - Tenho fome
  - Estou com um ratinho no estômago
  - Tenho a barriga a dar horas
  - Estou cheio de larica
  - Estou cheio de fome
  - Já estou com fome
find:
  - Não encontro o telemóvel
  - Não sei da minha bengala
  - Não sei onde meti a dentadura
  - Não dou com a carteira
  - Ando à procura do comando
  - Perdi as minhas chaves
  - Desapareceu-me a carteira
guide:
  - Não atino com o caminho para a sala
  - Estou perdida
  - Não sei ir para o meu quarto
toilet:
  - Estou aflita para fazer chichi
  - Estou apertadinha
  - Estou à rasca para ir à casa de banho
clean:
  - O quarto precisa de uma limpeza
  - Isto está tudo sujo
  - Está tudo cheio de migalhas
  - O chão está sujo
  - O meu quarto está cheio de pó
  - Entornei a sopa no chão
laundry:
  - Tenho roupa suja para recolher
  - O cesto da roupa está cheio
  - Já não tenho camisas limpas
repair:
  - A torneira está a pingar
  - A televisão não funciona
  - O aquecedor está avariado
  - O estore encravou
  - A sanita está entupida
  - O candeeiro deixou de dar
  - O autoclismo avariou
  - A lâmpada está fundida
shopping:
  - Estou sem papel higiénico
plants:
  - As sardinheiras precisam de rega
