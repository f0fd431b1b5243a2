# Model-written. What a turn wants of the robot's memory: examples of each request, parted by "|".
recall: >
  Como se chama a minha neta? | Qual é o nome do meu marido? | Lembra-se de como se chama o meu filho? | Onde é que eu nasci?
  | De onde sou eu? | Sabe onde mora a minha filha? | Em que cidade vive o meu irmão? | Quantos netos tenho?
  | Quantos filhos é que eu tive? | Que idade tem a minha bisneta? | Quantos anos tenho? | Qual era a minha profissão?
  | O que é que eu fazia na vida? | Em que trabalhava o meu pai? | O que faz o meu genro? | Onde trabalhei?
  | Qual é o meu prato preferido? | De que música é que eu gosto? | De que é que eu não gosto? | Qual é o meu clube?
  | Ainda te lembras da minha cor favorita? | Quando vem a minha filha? | Quem é que me vem visitar no domingo?
  | Em que dia é a minha consulta? | Quando faço anos? | Em que ano casei? | Como me chamo? | Sabe o meu nome?
  | Sabes quem eu sou? | Quem é a Rita? | Onde mora o Paulo? | O que estuda a Inês? | Já lhe disse onde fiz a tropa?
  | Eu já te contei onde conheci a minha mulher? | Diga-me lá o nome do meu cão | Como se chamava a minha gata? | Eu tenho irmãos?
  | Eu gosto de peixe? | Que carro é que eu tinha? | Há quanto tempo morreu o meu marido? | O que lhe contei sobre a minha irmã?
  | O que sabe do meu filho? | Lembra-se da minha neta? | Recorda-se da minha terra? | Que instrumento tocava eu?
  | A que é que sou alérgica? | Onde passava eu as férias? | O que vou fazer no sábado? | Com quem é casada a minha filha?
  | Em que rua morava eu? | De que tenho medo? | Qual é a minha flor preferida? | O que gosto de fazer à tarde?
  | Quantos anos estive em França? | De que raça era o meu cão? | Em que escola andei? | Quem é o meu cantor favorito?
  | O que é que eu cultivava na horta? | Como é que se chama a minha melhor amiga? | Onde vive a minha sobrinha agora?
  | O meu marido vem cá hoje? | Onde está o meu marido? | O que aconteceu à minha prima? | O que é que a minha Ana faz?
  | Quantos anos tem o Rui? | Que curso tirou o meu neto? | Para onde vou na sexta-feira? | Qual dos meus filhos é médico?
  | De que cor era o meu vestido de noiva? | O que é que eu te disse que tinha amanhã? | Qual foi o meu modo de vida, sabe?
  | Que ofício era o meu, ainda se lembra? | Os meus netos, sabe os nomes deles? | A minha nora, como é que ela se chama?
  | O meu genro trabalha em quê? | A minha irmã mora onde? | O meu cão chamava-se como? | O meu neto tem que idade?
  | Eu nasci onde? | Eu era o quê? | Para quando é o batizado? | Quando é a consulta? | Sabe como é que eu gosto do chá?
  | O meu irmão ainda é vivo? | Que é feito da minha comadre? | Como é que eu chamava à cadela?
  | Com quem é que eu jogo às cartas? | Quem me ensinou a bordar? | O que é que me faz mal? | O que é que me mete medo?
  | Veja lá se sabe de que terra sou | A ver se se lembra do meu prato preferido | Quem é que me deu este anel?
  | O que ficou combinado para sábado? | Como se chamava o barco? | Por quem é que eu torço? | Qual é a santa da minha devoção?
  | Que alcunha me puseram? | Quem é que vai casar? | Quem é que mora em França? | O que me vai trazer a minha sobrinha?
  | Com que idade comecei a trabalhar? | Vou ser operada a quê? | Tenho alguma coisa marcada para terça?
  | Em que é que ficámos, quantos bisnetos tenho? | Aonde é que eu ia a banhos? | O que é que eu coleciono?
  | De que é que eu padeço? | O que aconteceu ao Rui? | O Paulo é o quê a mim? | Que parentesco tenho com a Ana?
  | O que é que eu dançava? | O que costumo ouvir à noite? | Onde é que a gente vendia o azeite? | Como morreu o meu irmão?
  | A Alice ainda é viva? | O que é que eu fazia tão bem? | A que horas é a minha consulta?
summary: >
  O que sabe sobre mim? | O que é que sabes de mim? | Que sabe a meu respeito? | Diga-me o que sabe de mim
  | De que se lembra sobre mim? | O que é que já lhe contei? | O que tem guardado sobre mim? | Lembra-se de mim?
  | Lembras-te de alguma coisa que eu te disse? | O que sabe da minha vida? | Conte-me o que sabe acerca de mim
  | Que informações tem minhas? | O que é que guardou das nossas conversas? | Sabe alguma coisa sobre mim? | Fale-me de mim
  | Ainda te lembras de mim? | O que é que decorou de mim?
forget_last: >
  Esqueça isso | Esquece isso | Esqueça o que eu disse | Esquece o que acabei de dizer | Não guarde isso | Apague isso
  | Apaga o que eu disse agora | Não quero que se lembre disso | Faça de conta que eu não disse nada
  | Não fique com isso na memória | Isso não é para guardar | Pode esquecer isso, por favor | Olhe, esqueça lá isso
  | Não guardes o que te contei agora | É melhor esquecer o que lhe disse | Tire isso da memória | Não registe isto
  | Quero que esqueça isso
forget_subject: >
  Esqueça o que lhe disse do meu filho | Esquece o que te contei sobre a minha irmã | Apague o que sabe da minha nora
  | Esqueça tudo o que lhe disse sobre o meu marido | Não quero que se lembre do meu genro | Esqueça a Rita
  | Apaga tudo sobre o meu trabalho | Esqueça onde eu nasci | Não guarde nada sobre a minha doença
  | Pode esquecer o que eu contei da tropa? | Quero que esqueça aquilo da consulta | Tire da memória o que falei do meu vizinho
  | Esquece a história do meu irmão
forget_all: >
  Esqueça tudo | Esquece tudo o que sabes sobre mim | Apague tudo o que lhe contei | Apaga a tua memória
  | Quero que esqueça tudo sobre mim | Não guarde nada meu | Apague os meus dados | Pode apagar tudo o que sabe de mim?
  | Esqueça tudo o que eu lhe disse até hoje | Não quero que se lembre de nada | Limpe a memória toda
  | Apague as nossas conversas todas
greeting: >
  Olá | Bom dia | Boa tarde | Olá, bom dia | Ora viva | Muito bom dia, menina | Boa tarde, robô | Olá, cá estou eu | Bons dias
  | Olá outra vez | Então, boa tarde | Olá, boa noite
lull: >
  Não sei o que dizer | Não tenho nada para contar | Não sei de que falar | De que havemos de falar? | Diga qualquer coisa
  | Fale comigo | Puxe um assunto | Já não tenho assunto | Vamos conversar um bocadinho | Escolha um tema | Não me ocorre nada
  | Nada de novo | E agora, falamos de quê? | Pergunte-me alguma coisa
none: >
  Como se chama? | Como te chamas? | Onde mora? | Quantos anos tem? | Tem filhos? | De que música gosta?
  | Qual é o seu prato preferido? | Quem é o presidente? | Onde fica Viseu? | Que horas são? | O que é o almoço?
  | A que horas é a missa? | Quem foi Camões? | Onde nasceu a Amália? | O que sabe sobre Lisboa? | O que sabe fazer?
  | Fale-me de si | Onde estão os meus óculos? | Viu a minha bengala? | Onde é o meu quarto? | Quando é que tomo os comprimidos?
  | Que remédios tomo? | Posso ir ao jardim? | Quando vou para casa? | O que hei de fazer? | O que é que eu faço agora?
  | Acha que a minha filha gosta de mim? | Porque é que o meu filho não me liga? | Será que a minha neta está bem?
  | O que devo oferecer à minha neta? | Pode ligar à minha filha? | Quer ver a fotografia do meu neto? | Quer saber onde eu nasci?
  | Posso contar-lhe do meu marido? | Gosta de mim? | Como está a minha filha? | Como estará o meu neto?
  | Como está a minha tensão? | Estou bonita? | O que acha do meu casaco? | Porque é que eu me esqueço de tudo? | Que mal fiz eu?
  | O que vai ser de mim? | Como é que eu ia saber? | E eu, o que é que havia de fazer? | Sabe o que é que eu fiz?
  | Sabe o que me aconteceu? | Sabe o que o meu pai me disse? | Como é que eu hei de explicar? | Onde é que eu ia?
  | Sabia que a minha neta se chama Rita? | Sabe que eu fui professora? | A minha mãe era muito boa, sabe?
  | Eu era pequena, não é? | Está a ouvir-me? | Percebe o que eu digo? | Quando eu era nova ia aos bailes
  | Quando o meu marido morreu fiquei sozinha | Como a minha mãe dizia, tudo passa | Onde eu nasci não havia luz
  | O que eu gosto é de fado | Lembro-me bem da minha escola | Já não me lembro de nada | Nunca me esqueço desse dia
  | Esqueci-me dos óculos | Quero esquecer tudo | Esqueço-me de tudo | Ela esqueceu tudo | Não se esqueça de mim
  | Não esqueça o que lhe disse | Isso não se esquece | Tento esquecer isso | Apague a luz | Apaga a televisão
  | Guarde isso na memória | Lembre-se disto | O tempo apaga tudo | A gente esquece | Esqueça o lembrete
  | Lembre-me de ligar à minha filha | Conte-me uma história | Diga-me uma adivinha | Conte-me uma anedota | Boa noite, vou dormir
  | Até amanhã | Adeus | Obrigada | Sim | Não | Pois | Está bem | Não sei | Como está? | Olá, como está? | Bom dia, dormi mal
  | Olá, estou triste | Boa noite | Foi um bom dia | Não quero falar | Não me apetece conversar | Tenho uma coisa para lhe contar
  | É verdade | Não tenho fome | Bom apetite | Como é que eu ligo a televisão?
