# Subjects of conversation: what a confused person believes. Model-written.
# These replies neither agree nor argue. They turn to the feeling or the memory behind the belief.
waiting_for_mother:
  event: true
  words: mãe + vem buscar, mãe + vem me buscar, mãe + à minha espera, à espera da minha mãe, mãe + está à espera, mãe + já vem, mãe + deve estar,
    mãe + vai ralhar, mãe + está a chamar, quero a minha mãe, ter com a minha mãe, mãe + ainda não veio, mãe + ainda não chegou
  say:
    - A minha mãe vem buscar-me daqui a nada.
    - Tenho de ir, que a minha mãe está à minha espera.
    - A minha mãe já deve estar em cuidados.
  remarks:
    - Está a pensar na sua mãe.
    - Tem a sua mãe muito no pensamento.
  present: &mother
    - Quer falar-me um bocadinho da sua mãe?
    - O que é que a sua mãe lhe ensinou?
    - Qual era o melhor prato da sua mãe?
  sad: *mother
waiting_for_father:
  event: true
  words: pai + vem buscar, pai + vem me buscar, pai + à minha espera, à espera do meu pai, pai + está à espera, pai + já vem, pai + deve estar,
    pai + vai ralhar, pai + está a chamar, ter com o meu pai, pai + ainda não veio, pai + ainda não chegou
  say:
    - O meu pai vem buscar-me com a carroça.
    - O meu pai está à minha espera lá fora.
    - O meu pai deve estar a chegar do campo.
  remarks:
    - Está a pensar no seu pai.
    - Tem o seu pai muito no pensamento.
  present: &father
    - Quer falar-me um bocadinho do seu pai?
    - O que é que o seu pai lhe ensinou?
    - Que trabalho fazia o seu pai?
  sad: *father
waiting_for_husband:
  event: true
  words: marido + deve estar a chegar, marido + está a chegar, à espera do meu marido, marido + à minha espera, marido + ainda não chegou,
    marido + vem buscar, homem + deve estar a chegar, homem + está a chegar, à espera do meu homem, homem + ainda não chegou
  say:
    - O meu marido deve estar a chegar do trabalho.
    - O meu homem ainda não chegou e já é de noite.
    - Estou à espera do meu marido para jantar.
  remarks:
    - Está a pensar no seu marido.
    - Tem o seu marido muito no pensamento.
  present: &husband
    - Como é que conheceu o seu marido?
    - Quer falar-me um bocadinho do seu marido?
  sad: *husband
must_see_to_the_children:
  event: true
  words: buscar os meninos, buscar os miúdos, buscar os meus filhos, buscar as crianças, buscar a menina, buscar o menino, meninos + estão sozinhos,
    meninos + a sair da escola, meninos + saem da escola, tenho de + meninos, tenho que + meninos
  say:
    - Tenho de ir buscar os meninos à escola.
    - Os meninos estão sozinhos em casa.
    - Tenho de dar o lanche aos meninos.
  remarks:
    - Os meninos dão-lhe muito cuidado.
    - Tem os seus meninos sempre no pensamento.
  present: &children
    - Quer falar-me um bocadinho dos seus meninos?
    - Como se chamam os seus meninos?
    - Que comida é que os meninos mais gostam de comer?
  sad: *children
must_go_to_work:
  event: true
  words: tenho de ir trabalhar, tenho que ir trabalhar, tenho de ir para o trabalho, tenho de ir para a fábrica, tenho de + abrir a loja,
    tenho de ir para o campo, chegar atrasada, chegar atrasado, patrão + está à espera, patroa + está à espera, patroa + vai ralhar, tenho de pegar ao serviço
  say:
    - Tenho de ir trabalhar, já estou atrasada.
    - Tenho de ir abrir a loja.
    - O patrão está à espera e eu aqui.
  remarks:
    - Vê-se que leva o trabalho a sério.
    - Não gosta de faltar às suas obrigações.
  present: &work
    - Quer contar-me o que faz melhor nesse trabalho?
    - Como é que aprendeu esse trabalho?
  sad: *work
must_feed_the_animals:
  event: true
  words: tenho de + galinhas, tenho que + galinhas, tenho de + gado, tenho de + animais, tenho de + vacas, tenho de + ovelhas, tenho de + porco
  say:
    - Tenho de ir dar de comer às galinhas.
    - Ainda tenho de ir tratar do gado.
    - Tenho de ir fechar os animais antes que anoiteça.
  remarks:
    - Quem tem animais nunca se esquece deles.
    - Vê-se que tem cuidado com os animais.
  present: &animals
    - Com quem aprendeu a tratar dos animais?
    - De que animal gosta mais de tratar?
  sad: *animals
