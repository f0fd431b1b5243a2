# Model-written.
words: visita visitar telefonou telefonar telefonema ligou
follow_ups:
  neutral:
    - Quer contar-me mais? Estou a ouvir.
    - E como se sente com isso?
    - O contacto com os outros conta muito. Fale-me mais disso.
  good:
    - Que bom! A companhia sabe sempre bem. Conte-me mais.
    - Isso alegra o dia. De que gostam de conversar?
    - Ainda bem! Quer contar-me mais?
  bad:
    - Isso custa. Quer falar sobre isso?
    - Lamento. Como se sente?
    - Compreendo que faça falta. Estou aqui para ouvir.
exchanges:
  - say:
      - A minha filha vem visitar-me.
      - Os meus netos vêm cá amanhã.
      - Hoje vou ter visitas.
      - O meu filho vem cá no domingo.
      - A minha irmã vem ver-me.
      - O meu neto vem almoçar comigo.
      - A minha neta vem cá jantar.
      - A minha filha vem cá.
      - O meu filho vem passar o fim de semana.
      - Vou estar com a minha família cá em casa.
      - A minha amiga vem cá a casa.
    reply:
      - Que bom! O que gostavam de fazer quando se encontram?
      - Uma visita alegra logo o dia. Há quanto tempo não se veem?
      - Boa notícia! Já pensou no que vai contar?
    mood: good
  - say:
      - A minha filha veio visitar-me.
      - Os meus netos estiveram cá.
      - Hoje tive visitas.
      - O meu filho veio cá ontem.
      - Uma amiga veio ver-me.
      - O meu filho passou por cá.
      - O meu sobrinho esteve cá.
      - O meu filho esteve aqui.
      - O meu filho veio cá almoçar.
      - A minha neta visitou-me.
    reply:
      - Que bom! Como correu a visita?
      - E de que conversaram?
      - Uma visita sabe sempre bem. Que novidades houve?
    mood: good
  - say:
      - O meu filho não veio.
      - A minha filha não pode vir.
      - Afinal os netos não vêm.
      - A visita foi cancelada.
      - A minha filha já não vem.
    reply:
      - Que pena. Estava a contar com isso, não estava?
      - Lamento. Já combinaram outro dia?
      - Isso desilude. Quer falar um pouco?
    mood: bad
  - say:
      - O meu filho nunca me visita.
      - Os meus netos quase não aparecem.
      - Há muito tempo que não vejo a minha filha.
      - Vejo pouco a minha família.
      - Não vejo os meus netos.
    reply:
      - Isso custa muito. Já disse que gostava de uma visita?
      - Lamento. Quando se viram pela última vez?
      - A falta dos nossos pesa. O que gostava de lhes dizer?
    mood: bad
  - say:
      - A minha filha vem cá todos os dias.
      - O meu filho visita-me todas as semanas.
      - Os netos costumam vir ao fim de semana.
    reply:
      - Que bom ter essa companhia. O que costumam fazer?
      - Isso é carinho. De que gostam de falar?
      - Assim há sempre um dia por que esperar. Conte-me mais.
    mood: good
  - say:
      - Estou à espera da minha filha.
      - O meu filho deve estar a chegar.
      - Estou à espera de uma visita.
    reply:
      - Então faço-lhe companhia entretanto. O que têm combinado?
      - 'Enquanto espera, conte-me: há quanto tempo não se veem?'
      - Esperamos juntos. Que novidades tem para dar?
  - say:
      - Quando vem a minha filha?
      - O meu filho vem hoje?
      - Alguém me vem visitar?
      - Hoje tenho visitas?
      - A que horas chega a minha neta?
    reply:
      - Isso não sei, não tenho a sua agenda. Tinham combinado alguma coisa?
      - Não tenho maneira de saber. Há alguém a quem possa perguntar?
      - Não lhe sei dizer. Está com saudades?
  - say:
      - A minha filha já se foi embora.
      - As visitas já saíram.
      - Os netos foram-se embora.
    reply:
      - Fica um silêncio depois, não é? Como foi a visita?
      - E como se sente agora?
      - Já combinaram a próxima vez?
  - say:
      - A minha filha telefonou-me.
      - O meu neto ligou-me hoje.
      - Falei com o meu filho ao telefone.
      - Estive a falar com a minha irmã.
      - Fiz uma videochamada com os netos.
    reply:
      - E que novidades houve?
      - É bom ouvir a voz dos nossos. De que falaram?
      - E como correu a conversa?
    mood: good
  - say:
      - O meu filho não me telefona.
      - A minha filha não ligou.
      - Não tenho notícias do meu neto.
      - A minha filha não atende o telefone.
      - O meu filho não me liga.
    reply:
      - Ficar sem notícias custa. Quando falaram pela última vez?
      - Compreendo que inquiete. Quer tentar ligar mais logo?
      - Lamento. O que gostava de lhe dizer?
    mood: bad
  - say:
      - Vou telefonar à minha filha.
      - Tenho de ligar ao meu irmão.
      - Logo vou falar com o meu neto.
      - Quero ligar a uma amiga.
      - Quero falar com a minha filha.
    reply:
      - Boa ideia. O que lhe quer contar?
      - Vai saber bem ouvir essa voz. Falam muitas vezes?
      - Faz muito bem. Há quanto tempo não falam?
  - say:
      - Vou visitar a minha irmã.
      - Vou a casa da minha filha.
      - Vou almoçar com o meu filho.
      - Vou passar o fim de semana com a família.
      - Vou estar com os meus netos.
      - Vou ver os meus netos.
      - Vou jantar com a minha família.
      - Vou sair com os meus amigos.
      - Vou passear com a minha neta.
    reply:
      - Que bom programa! Há quanto tempo não se veem?
      - Oxalá corra bem. O que vão fazer?
      - Vai saber bem. Costumam ver-se?
    mood: good
  - say:
      - Fui visitar a minha irmã.
      - Fui a casa do meu filho.
      - Almocei com a minha filha.
      - Estive com a família.
      - Passei a tarde com os meus netos.
      - Fui ver o meu irmão.
    reply:
      - E como correu?
      - Que bom. De que conversaram?
      - Conte-me como foi. Que novidades houve?
    mood: good
  - say:
      - Juntámos a família toda.
      - Tivemos um almoço de família.
      - Estava a casa cheia.
    reply:
      - Que alegria! Quem esteve?
      - Mesa cheia é uma festa. O que comeram?
      - Conte-me como foi!
    mood: good
  - say:
      - Estão a bater à porta.
      - Tocaram à campainha.
      - Está alguém à porta.
    reply:
      - Veja primeiro quem é, antes de abrir. Está à espera de alguém?
      - Vá com calma, e abra só a quem conhecer.
      - Eu não consigo ver quem é. Pergunte antes de abrir.
  - say:
      - O telefone está a tocar.
      - Estão a ligar-me.
      - Vou atender o telefone.
    reply:
      - Atenda com calma, que eu espero.
      - Vá lá, depois continuamos.
      - Com certeza. Fico aqui.
  - say:
      - Gostava de ver a minha neta.
      - Queria que o meu filho viesse cá.
      - Quem me dera estar com a família.
    reply:
      - É natural querer os nossos por perto. Já lhes disse isso?
      - Compreendo. O que gostava de fazer nesse dia?
      - Oxalá seja em breve. Quando foi a última vez?
  - say:
      - A minha filha vem buscar-me.
      - O meu filho vai levar-me a passear.
      - A minha neta vai comigo às compras.
    reply:
      - É bom ter companhia. Como vai ser o dia?
      - Que bom. Já combinaram as horas?
      - E já tem tudo preparado?
    mood: good
  - say:
      - A minha filha levou-me a passear.
      - O meu filho foi comigo ao café.
      - O meu neto levou-me a almoçar.
    reply:
      - E como correu?
      - Que bom ter companhia. De que conversaram?
      - Conte-me como foi. De que gostou mais?
    mood: good
  - say:
      - A minha neta está cá.
      - O meu filho está aqui comigo.
      - Tenho cá visitas.
    reply:
      - Então aproveite a companhia!
      - Que bom. Os meus cumprimentos a quem aí está.
      - Aproveitem bem. Depois conte-me como foi.
  - say:
      - Vou escrever uma carta.
      - Quero mandar um postal à minha irmã.
      - Vou mandar uma mensagem ao meu neto.
    reply:
      - Boa ideia. O que quer contar?
      - É bom receber umas linhas. Costuma escrever?
      - Que bonito. Como vai começar?
  - say:
      - Vou visitar o meu irmão ao hospital.
      - Fui ao hospital ver uma amiga.
      - Vou ao hospital ver o meu marido.
    reply:
      - Oxalá melhore. Como tem estado?
      - Uma visita conta muito nessas horas. Como se sente?
      - Não é fácil ver os nossos assim. Quer contar-me?
