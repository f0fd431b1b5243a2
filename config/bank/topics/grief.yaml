# Model-written.
words: morreu morreram faleceu faleceram falecido funeral enterro velório luto viúvo cemitério campa
follow_ups:
  bad:
    - Sinto muito. Quer falar sobre isso?
    - Lamento muito. Estou aqui para ouvir, com calma.
    - São perdas que ficam connosco. Como se sente?
  neutral:
    - Sinto muito. Quer falar sobre isso?
    - Lamento muito. Estou aqui para ouvir, com calma.
    - São coisas que ficam connosco. Como se sente?
exchanges:
  - say:
      - O meu marido morreu.
      - A minha mulher faleceu.
      - Perdi o meu marido.
      - A minha esposa já partiu.
      - O meu marido faleceu há dois anos.
    reply:
      - Sinto muito. Quer falar-me da vida que tiveram juntos?
      - Lamento muito. Deve fazer-lhe muita falta.
      - É uma perda enorme. Que recordação guarda com mais carinho?
    mood: bad
  - say:
      - Sou viúva.
      - Fiquei viúvo.
      - Enviuvei há muitos anos.
    reply:
      - Sinto muito. Quantos anos estiveram juntos?
      - Lamento. Como tem sido para si?
      - Deve fazer muita falta. Quer contar-me como se conheceram?
    mood: bad
  - say:
      - Tenho saudades do meu marido.
      - Sinto falta da minha mulher.
      - Penso no meu marido todos os dias.
      - A minha mulher faz-me tanta falta.
      - Sinto a falta do meu falecido marido.
      - Lembro-me muito da minha mulher.
    reply:
      - Uma vida a dois deixa muita saudade. De que sente mais falta?
      - Compreendo. Quer contar-me como se conheceram?
      - É sinal de um grande amor. Que momento recorda mais?
    mood: bad
  - say:
      - Morreu um amigo meu.
      - A minha irmã faleceu.
      - Morreu a minha vizinha.
      - O meu irmão morreu ontem.
      - Perdi uma grande amiga.
    reply:
      - Os meus sentimentos. Quer falar-me dessa pessoa?
      - Sinto muito. Como se está a sentir?
      - Lamento muito a sua perda. Estou aqui para ouvir.
    mood: bad
  - say:
      - O meu filho morreu.
      - Perdi uma filha.
      - Faleceu-me um filho.
      - Já enterrei um filho.
    reply:
      - Sinto muito. Não há palavras para uma dor assim. Estou aqui.
      - Lamento do fundo. Se quiser falar, ouço com todo o tempo.
      - É uma dor muito grande. Tem alguém que lhe dê apoio?
    mood: bad
  - say:
      - Os meus pais já morreram.
      - A minha mãe morreu cedo.
      - O meu pai faleceu quando eu era pequena.
    reply:
      - Sinto muito. Os pais fazem falta em qualquer idade.
      - Lamento. Que recordações guarda?
      - É uma falta que fica. Quer falar-me desse tempo?
    mood: bad
  - say:
      - Os meus amigos já morreram todos.
      - Já partiram quase todos.
      - Do meu tempo já morreram todos.
    reply:
      - É muito duro ver partir os nossos. De quem se lembra mais?
      - Sinto muito. Quer falar-me de alguém em especial?
      - São muitas despedidas. Como se tem sentido?
    mood: bad
  - say:
      - Fui a um funeral.
      - Amanhã é o enterro.
      - Tenho de ir a um velório.
    reply:
      - Os meus sentimentos. Era alguém próximo?
      - As despedidas custam muito. Como se sente?
      - Sinto muito. Quer falar-me dessa pessoa?
    mood: bad
  - say:
      - Fui ao cemitério.
      - Vou pôr flores na campa.
      - Quero ir ao cemitério.
    reply:
      - É uma forma bonita de lembrar. Quer falar-me de quem lá tem?
      - Essas visitas mexem connosco. Como se sente?
      - Quem amamos fica sempre connosco. Em quem está a pensar?
  - say:
      - Faz hoje anos que ele morreu.
      - Faz um ano que ela faleceu.
      - Hoje ele fazia anos, se fosse vivo.
    reply:
      - Estas datas custam muito. Quer recordar um bocadinho comigo?
      - Sinto muito. Como está a passar o dia?
      - É um dia de saudade. Que lembrança lhe é mais querida?
    mood: bad
  - say:
      - O meu cão morreu.
      - Morreu a minha gata.
      - O meu canário morreu.
    reply:
      - Sinto muito. Os bichos são família. Como se chamava?
      - Lamento. Deve fazer-lhe muita falta.
      - Que tristeza. Quer contar-me como era?
    mood: bad
  - say:
      - Tenho medo de morrer.
      - Penso muito na morte.
      - A morte assusta-me.
    reply:
      - É um assunto sério, e pode falar dele comigo. O que lhe vai no pensamento?
      - Obrigado por me dizer. Já falou disso com alguém de confiança?
      - Estou a ouvir, sem pressa. O que mais lhe pesa?
    mood: bad
  - say:
      - Estou a morrer de fome.
      - Estou morta de sono.
      - Estou morto de cansaço.
      - Estou a morrer de sede.
    reply:
      - O corpo está a dar sinal! O que lhe sabia bem agora?
      - Então o melhor é tratar disso. Precisa de pedir a alguém?
      - Isso é que não pode ser. Já está assim há muito?
