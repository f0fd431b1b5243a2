# Subjects of conversation: relatives. Model-written.
mother:
  words: minha mãe, mamãe, mãezinha, mainha, minha mamã, minha falecida mãe, nossa mãe, minha santa mãe, minha mãezinha, mãe que Deus tem
  say:
    - A minha mãe andava sempre numa roda-viva, nunca a vi parada.
    - Hoje lembrei-me muito da minha mãe.
    - Aí minha mãe falou que era pra gente ficar em casa, né.
  remarks:
    - Uma mãe marca-nos para a vida inteira.
    - De uma mãe há sempre muito que contar.
  past:
    - Que recordação da sua mãe guarda com mais carinho?
    - Como era a sua mãe, de feitio?
    - O que é que aprendeu com a sua mãe?
    - Que coisas costumava a sua mãe dizer?
    - Como é que a sua mãe passava os dias?
    - Em que é que sai à sua mãe?
  present:
    - Que recordação da sua mãe guarda com mais carinho?
    - O que é que aprendeu com a sua mãe?
    - Em que é que sai à sua mãe?
  sad:
    - Quer falar-me um pouco da sua mãe?
    - Onde ia a sua mãe buscar forças nas horas más?
father:
  words: meu pai, papai, paizinho, painho, meu papá, meu falecido pai, nosso pai, meu paizinho, pai que Deus tem
  unless: pai nosso, meu pai do céu, papai noel, papai do céu
  say:
    - O meu pai era homem de poucas falas.
    - Ia muitas vezes com o meu pai, logo de manhãzinha.
    - Meu pai chegou e disse que a gente ia embora, né.
  remarks:
    - Um pai deixa sempre a sua marca.
    - Há coisas de um pai que nunca se esquecem.
  past:
    - Que tipo de homem era o seu pai?
    - O que é que aprendeu com o seu pai?
    - O que costumava fazer com o seu pai?
    - Como era o seu pai em casa, com a família?
    - Em que é que sai ao seu pai?
  present:
    - Que recordação guarda melhor do seu pai?
    - O que é que aprendeu com o seu pai?
    - Em que é que sai ao seu pai?
  sad:
    - Quer falar-me um pouco do seu pai?
    - Como é que o seu pai enfrentava as horas más?
parents:
  words: meus pais, nossos pais, meu pai e minha mãe, meu pai e a minha mãe, minha mãe e meu pai, minha mãe e o meu pai, meus velhotes
  say:
    - Os meus pais eram gente simples e de muito trabalho.
    - Vivi com os meus pais até aos vinte e tal anos.
    - Meu pai e minha mãe vieram do interior, né.
  remarks:
    - Muito do que somos vem dos pais.
    - A casa dos pais fica na memória.
  past:
    - Que recordação guarda dos seus pais juntos?
    - O que é que os seus pais mais lhe ensinaram?
    - Como é que os seus pais se davam um com o outro?
    - Sabe como é que os seus pais se conheceram?
    - Como era a vida em casa dos seus pais?
  present:
    - Que ensinamento dos seus pais ainda hoje segue?
    - Que recordação guarda da casa dos seus pais?
  sad:
    - Quer falar-me um pouco dos seus pais?
grandmother:
  words: minha avó, minha vó, vovó, avozinha, avó materna, avó paterna, nossa avó, minhas avós, minha avozinha
  say:
    - A minha avó andava sempre de lenço na cabeça.
    - Quem me ensinou isso foi a minha avó.
    - Minha vó morava pertinho, a gente vivia lá.
  remarks:
    - As avós sabiam muita coisa que não vinha nos livros.
    - Uma avó tem um lugar só dela na família.
  past:
    - Que lembrança guarda da sua avó?
    - O que é que se aprendia com a sua avó?
    - Como era a casa da sua avó?
    - Que histórias havia na família sobre a sua avó?
  present:
    - O que lhe vem à ideia quando pensa na sua avó?
    - Que costume da sua avó ficou na família?
  sad:
    - Quer falar-me um pouco da sua avó?
grandfather:
  words: meu avô, meu vô, vovô, avozinho, avô materno, avô paterno, nosso avô
  say:
    - O meu avô tinha um grande bigode e andava de cajado.
    - Aquilo já vinha do tempo do meu avô.
    - Meu avô era muito conhecido lá na região, né.
  remarks:
    - Um avô traz consigo muitas histórias.
    - Os avôs vêm de um tempo bem diferente.
  past:
    - Que tipo de homem era o seu avô?
    - Que histórias se contavam do seu avô?
    - O que é que a família aprendeu com o seu avô?
    - Chegou a conviver muito com o seu avô?
  present:
    - O que lhe vem à ideia quando pensa no seu avô?
    - Que histórias ficaram do seu avô?
  sad:
    - Quer falar-me um pouco do seu avô?
grandparents:
  words: meus avós, nossos avós, avós maternos, avós paternos, casa dos avós, meu avô e minha avó, meu avô e a minha avó
  say:
    - Os meus avós moravam mesmo ao lado da igreja.
    - No verão íamos todos para casa dos meus avós.
    - Meus avós eram gente da roça, né.
  remarks:
    - No tempo dos avós, a vida era bem diferente.
    - Os avós são a raiz de uma família.
  past:
    - Que lembrança lhe ficou dos seus avós?
    - Como era a casa dos seus avós?
    - Que costumes dos seus avós ficaram na família?
  present:
    - Que lembrança guarda dos seus avós?
    - Que costumes dos seus avós ficaram na família?
  sad:
    - Quer falar-me um pouco dos seus avós?
ancestors:
  words: meu bisavô, minha bisavó, meus bisavós, trisavô, trisavó, tataravô, tataravó, antepassados, ancestrais, árvore genealógica, descendente de
  say:
    - O meu bisavô já era desta terra.
    - Os meus antepassados vieram da Galiza, segundo dizem.
    - Minha bisavó era índia, o pessoal contava.
  remarks:
    - As histórias de família passam de boca em boca.
    - Cada família vem de muito longe.
  past:
    - O que mais gostava de saber dos seus antepassados?
    - Quem lhe falava dos mais antigos da família?
    - Ficou alguma coisa dos seus antepassados na família?
  present:
    - Que histórias conhece dos seus antepassados?
    - O que gostava de saber sobre as origens da família?
brother:
  words: meu irmão, um irmão, meu mano, outro irmão, irmão mais velho, irmão mais novo, irmãozinho, irmão meu
  unless: como um irmão
  say:
    - O meu irmão era levado da breca.
    - Tenho um irmão que mora em Setúbal.
    - Aí meu irmão veio primeiro e depois chamou a gente.
  remarks:
    - Um irmão conhece-nos desde sempre.
    - Com um irmão partilha-se muita história.
  past:
    - O que costumava fazer com o seu irmão, em criança?
    - Que história do seu irmão gosta de contar?
    - Em criança, dava-se bem com o seu irmão?
  present:
    - Em que é que se parece com o seu irmão?
    - Que recordação tem de crescer com o seu irmão?
  sad:
    - Quer falar-me um pouco do seu irmão?
sister:
  words: minha irmã, uma irmã, minha mana, outra irmã, irmã mais velha, irmã mais nova, irmãzinha, irmã minha
  unless: como uma irmã, irmã de caridade
  say:
    - Eu e a minha irmã dormíamos na mesma cama.
    - A minha irmã é mais nova do que eu três anos.
    - Aí eu fui morar com a minha irmã, né.
  remarks:
    - Uma irmã sabe muito da nossa vida.
    - Com uma irmã há muitas lembranças em comum.
  past:
    - O que costumava fazer com a sua irmã, em criança?
    - Que história da sua irmã gosta de contar?
    - Em criança, dava-se bem com a sua irmã?
  present:
    - Em que é que se parece com a sua irmã?
    - Que recordação tem de crescer com a sua irmã?
  sad:
    - Quer falar-me um pouco da sua irmã?
siblings:
  words: meus irmãos, meus irmão, os irmãos, dois irmãos, três irmãos, quatro irmãos, meus manos, irmãos e irmãs
  say:
    - Os meus irmãos andavam sempre à bulha.
    - Éramos três irmãos, dois rapazes e uma rapariga.
    - Eu e meus irmãos, a gente fazia tudo junto.
  remarks:
    - Entre irmãos, cada um tem o seu feitio.
    - Os irmãos fazem parte da nossa história.
  past:
    - Com qual dos irmãos se entendia melhor?
    - O que faziam os irmãos quando estavam juntos?
    - Que rumo tomaram os seus irmãos?
  present:
    - Que recordação tem de crescer com os seus irmãos?
    - Com qual dos irmãos se parece mais?
  sad:
    - Quer falar-me um pouco dos seus irmãos?
sisters:
  words: minhas irmãs, duas irmãs, três irmãs, quatro irmãs, minhas manas
  say:
    - As minhas irmãs casaram todas antes de mim.
    - Tenho duas irmãs, uma no Porto e outra em França.
    - Minhas irmãs ajudavam a mãe, né.
  remarks:
    - Entre irmãs há sempre muita conversa.
    - As irmãs guardam muitas lembranças em comum.
  past:
    - Como se dava com as suas irmãs?
    - O que costumava fazer com as suas irmãs?
    - Que rumo tomaram as suas irmãs?
  present:
    - Que recordação tem de crescer com as suas irmãs?
    - Com qual das suas irmãs se parece mais?
  sad:
    - Quer falar-me um pouco das suas irmãs?
son:
  words: meu filho, um filho, meu rapaz, meu menino, outro filho, meu mais velho, meu mais novo, filho mais velho, filho mais novo, meu único filho, meu filhinho
  unless: como um filho, ai meu filho, olha meu filho, olhe meu filho, sim meu filho, não meu filho, dia meu filho, tarde meu filho, noite meu filho, obrigada meu filho
  say:
    - O meu filho anda sempre cheio de trabalho.
    - Quando o meu filho era pequeno não parava quieto.
    - Eu tenho um filho, ele mora aqui perto, né.
  remarks:
    - Um filho é filho em qualquer idade.
    - Um filho nunca sai do pensamento.
  past:
    - E o seu filho, como era em pequeno?
    - Que momento com o seu filho gosta de recordar?
    - A quem é que o seu filho saiu?
  present:
    - Em que é que o seu filho sai a si?
    - De que gosta de conversar com o seu filho?
    - Como era o seu filho em pequeno?
  future:
    - O que gostava de dizer ao seu filho?
  sad:
    - Quer falar-me um pouco do seu filho?
daughter:
  words: minha filha, uma filha, outra filha, minha mais velha, minha mais nova, minha filhota, filha mais velha, filha mais nova, minha única filha, minha rapariga
  unless: como uma filha, ó minha filha, olha minha filha, ai minha filha, olhe minha filha, sim minha filha, não minha filha, dia minha filha, tarde minha filha, noite minha filha, obrigada minha filha
  say:
    - A minha filha é que trata de tudo.
    - A minha filha, em pequena, era muito agarrada a mim.
    - Eu tenho uma filha que é professora, né.
  remarks:
    - Uma filha é filha em qualquer idade.
    - Uma filha anda sempre no pensamento.
  past:
    - E a sua filha, como era em pequena?
    - Que momento com a sua filha gosta de recordar?
    - A quem é que a sua filha saiu?
  present:
    - Em que é que a sua filha sai a si?
    - De que gosta de conversar com a sua filha?
    - Como era a sua filha em pequena?
  future:
    - O que gostava de dizer à sua filha?
  sad:
    - Quer falar-me um pouco da sua filha?
children:
  words: meus filhos, meus filho, nossos filhos, dois filhos, três filhos, quatro filhos, cinco filhos, casal de filhos, meus meninos, seis filhos, sete filhos, oito filhos, nove filhos, dez filhos, os filhos, meus cachopos, meus miúdos, meus rapazes, meus catraios
  say:
    - Tivemos três filhos, dois rapazes e uma rapariga.
    - Os meus filhos já têm a vida deles.
    - Tudo que eu fiz foi pelos meus filhos, né.
  remarks:
    - Cada filho tem o seu feitio.
    - Os filhos crescem, mas o cuidado fica.
  past:
    - Como eram os seus filhos em pequenos?
    - Que traquinices faziam os seus filhos?
    - O que é que mais quis ensinar aos seus filhos?
  present:
    - Qual dos seus filhos sai mais a si?
    - Como eram os seus filhos em pequenos?
    - Os seus filhos são muito diferentes entre si?
  future:
    - O que mais deseja para os seus filhos?
  sad:
    - Quer falar-me um pouco dos seus filhos?
daughters:
  words: minhas filhas, duas filhas, três filhas, quatro filhas, nossas filhas
  say:
    - As minhas filhas dão-se muito bem uma com a outra.
    - Tive duas filhas, com três anos de diferença.
    - Minhas filhas estudaram tudo aqui, né.
  remarks:
    - Cada filha tem o seu feitio.
    - As filhas nunca saem do pensamento.
  past:
    - Como eram as suas filhas em pequenas?
    - O que é que mais quis ensinar às suas filhas?
    - Que momento com as suas filhas gosta de recordar?
  present:
    - O que é que mais aprecia nas suas filhas?
    - As suas filhas são muito diferentes entre si?
  sad:
    - Quer falar-me um pouco das suas filhas?
grandson:
  words: meu neto, um neto, netinho, outro neto, neto mais velho, neto mais novo, meu netinho, neto meu
  say:
    - O meu neto já está mais alto do que o pai.
    - Levava o meu neto à escola todos os dias.
    - Eu tenho um netinho que é uma graça.
  remarks:
    - Um neto tem um lugar especial.
    - Com um neto, o tempo passa depressa.
  past:
    - Do que é que mais gosta no seu neto?
    - Que momento com o seu neto gosta de recordar?
    - A quem é que o seu neto saiu?
  present:
    - O que é que o seu neto gosta de fazer?
    - O que é que mais gosta no seu neto?
    - A quem é que o seu neto sai?
  future:
    - O que gostava de contar ao seu neto?
  sad:
    - Quer falar-me um pouco do seu neto?
granddaughter:
  words: minha neta, uma neta, netinha, outra neta, neta mais velha, neta mais nova, neta minha
  say:
    - A minha neta é muito meiga comigo.
    - Foi a minha neta que me deu isto.
    - Minha netinha adora ficar lá em casa.
  remarks:
    - Uma neta tem um lugar especial.
    - Uma neta cresce num instante.
  past:
    - Do que é que mais gosta na sua neta?
    - Que momento com a sua neta gosta de recordar?
    - A quem é que a sua neta saiu?
  present:
    - O que é que a sua neta gosta de fazer?
    - O que é que mais gosta na sua neta?
    - A quem é que a sua neta sai?
  future:
    - O que gostava de contar à sua neta?
  sad:
    - Quer falar-me um pouco da sua neta?
grandchildren:
  words: netos, netas, netinhos, netinhas, meus neto
  say:
    - Tenho cinco netos, já todos crescidos.
    - Os netos passavam as férias lá em casa.
    - Meus netos são a minha alegria, né.
  remarks:
    - Dizem que os netos são filhos duas vezes.
    - Os netos ocupam muito lugar no coração.
  past:
    - O que gosta mais de fazer com os netos?
    - Qual dos netos sai mais a si?
    - Que histórias gosta de contar aos netos?
  present:
    - O que gosta de fazer com os netos?
    - Que histórias gosta de contar aos netos?
    - Em que é diferente ter netos e ter filhos?
  future:
    - O que mais deseja para os seus netos?
  sad:
    - Quer falar-me um pouco dos seus netos?
great_grandchildren:
  words: bisneto, bisneta, bisnetos, bisnetas, bisnetinho, bisnetinha, sou bisavó, sou bisavô, trineto, trineta
  say:
    - Já tenho dois bisnetos, veja lá.
    - A minha bisneta começou agora a andar.
    - Tenho neto, tenho bisneto, a família cresceu, né.
  remarks:
    - Com bisnetos, já são quatro gerações.
    - Nem toda a gente chega a conhecer bisnetos.
  past:
    - Que tal é ver a família chegar aos bisnetos?
    - Que história sua gostava que chegasse aos bisnetos?
    - Que diferença vê entre a sua infância e a dos bisnetos?
  present:
    - Como é ver a família chegar aos bisnetos?
    - Que história sua gostava que chegasse aos bisnetos?
husband:
  words: meu marido, meu esposo, meu homem, meu companheiro, meu falecido marido, meu falecido, meu defunto marido, meu defunto homem, meu velhote
  unless: meu companheiro de, meu falecido pai, meu falecido irmão, meu falecido avô, meu falecido tio, meu falecido sogro, meu falecido filho
  say:
    - O meu marido era muito amigo de ajudar toda a gente.
    - Ia sempre com o meu marido, aos domingos.
    - Aí meu esposo falou, vamos tentar, né.
  remarks:
    - Com um marido partilha-se muita vida.
    - Cada casal tem a sua história.
  past:
    - Como conheceu o seu marido?
    - Que passeio com o seu marido lhe ficou na memória?
    - O que lhe chamou a atenção no seu marido, ao princípio?
    - Como foi o namoro com o seu marido?
  present:
    - Como conheceu o seu marido?
    - Que momento com o seu marido gosta de recordar?
  sad:
    - Quer falar-me um pouco do seu marido?
wife:
  words: minha mulher, minha esposa, minha companheira, minha falecida mulher, minha falecida esposa, minha patroa lá em casa, casei + minha patroa, casado + minha patroa, minha velhota
  unless: minha companheira de
  say:
    - A minha mulher é que governava a casa.
    - Eu e a minha mulher íamos juntos para todo o lado.
    - Minha esposa sempre me apoiou, né.
  remarks:
    - A vida a dois tem muito que contar.
    - Num casamento conhece-se o outro como ninguém.
  past:
    - Como conheceu a sua mulher?
    - Que passeio com a sua mulher lhe ficou na memória?
    - O que lhe chamou a atenção na sua mulher, ao princípio?
    - Como foi o namoro com a sua mulher?
  present:
    - Como conheceu a sua mulher?
    - Que momento com a sua mulher gosta de recordar?
  sad:
    - Quer falar-me um pouco da sua mulher?
family:
  words: minha família, nossa família, família toda, toda a família, família grande, meus familiares, meus parentes, parentes
  say:
    - A minha família é toda da Beira.
    - Para mim, a nossa família está acima de tudo.
    - Minha família era bem simples, sabe.
  remarks:
    - Cada família tem a sua maneira de ser.
    - A família conta muito na vida de uma pessoa.
  past:
    - Quem era o mais divertido da sua família?
    - Em que ocasiões se juntava a família toda?
    - Quem era o pilar da sua família?
  present:
    - Com quem se entende melhor na família?
    - Que costumes se mantêm na sua família?
  sad:
    - Com quem da família lhe é mais fácil desabafar?
uncle:
  words: meu tio, um tio, titio, tio meu, outro tio
  say:
    - Tinha um tio que tocava concertina.
    - Foi o meu tio que me levou para Lisboa.
    - Meu tio tinha um sítio lá, né.
  remarks:
    - Há tios que ficam na memória.
    - Um tio também faz parte da nossa história.
  past:
    - Que lembrança tem do seu tio?
    - Como se dava com o seu tio?
    - Que histórias se contavam do seu tio?
  present:
    - Que lembrança guarda do seu tio?
    - O que é que aprendeu com o seu tio?
  sad:
    - Quer falar-me um pouco do seu tio?
aunt:
  words: minha tia, uma tia, titia, tia minha, outra tia
  say:
    - A minha tia morava connosco e nunca casou.
    - Fui para casa de uma tia, no Porto.
    - Minha tia que cuidava da gente, né.
  remarks:
    - Há tias que marcam uma família.
    - De uma tia há sempre alguma história.
  past:
    - Que lembrança tem da sua tia?
    - Como se dava com a sua tia?
    - O que é que aprendeu com a sua tia?
  present:
    - Que lembrança guarda da sua tia?
    - O que é que aprendeu com a sua tia?
  sad:
    - Quer falar-me um pouco da sua tia?
aunts_and_uncles:
  words: meus tios, minhas tias, uns tios, umas tias, os tios, as tias
  say:
    - Os meus tios viviam todos na mesma rua.
    - As minhas tias juntavam-se à tarde a conversar.
    - A gente ia muito na casa dos meus tios.
  remarks:
    - Os tios e as tias também ajudam a criar.
    - Com tios e tias, a família alarga-se.
  past:
    - De que tio ou tia gostava mais?
    - Em que ocasiões se juntavam com os tios?
  present:
    - Que lembrança guarda dos seus tios e tias?
    - De que tio ou tia se lembra mais vezes?
cousins:
  words: meu primo, minha prima, meus primos, minhas primas, um primo, uma prima, os primos, uns primos, primos direitos
  say:
    - Fui criada com os meus primos, éramos como irmãos.
    - Tenho uma prima que ainda vive na aldeia.
    - Aí um primo meu me chamou pra ir junto.
  remarks:
    - Há primos que são quase irmãos.
    - Os primos partilham as mesmas raízes.
  past:
    - O que faziam os primos quando se juntavam?
    - Com que primo ou prima se dava melhor?
  present:
    - Com que primo ou prima se dá melhor?
    - Que recordações tem dos primos, em criança?
nephew:
  words: meu sobrinho, um sobrinho, sobrinho meu, outro sobrinho
  say:
    - O meu sobrinho é que me trata dos papéis.
    - Ajudei a criar os meus sobrinhos.
    - Tenho um sobrinho que mora lá em Santos.
  remarks:
    - Um sobrinho também é um bocadinho nosso.
    - Há sobrinhos que são quase filhos.
  past:
    - Que história do seu sobrinho gosta de contar?
    - Viu crescer o seu sobrinho de perto?
    - A quem é que o seu sobrinho saiu?
  present:
    - De que costuma falar com o seu sobrinho?
    - Viu crescer o seu sobrinho de perto?
niece:
  words: minha sobrinha, uma sobrinha, sobrinha minha, outra sobrinha, sobrinha mais velha
  say:
    - A minha sobrinha é como uma filha para mim.
    - Foi uma sobrinha que me arranjou este lugar.
    - Minha sobrinha ficou morando comigo, né.
  remarks:
    - Uma sobrinha também é um bocadinho nossa.
    - Há sobrinhas que são quase filhas.
  past:
    - O que é que mais aprecia na sua sobrinha?
    - Como era a sua sobrinha em pequena?
    - Que momento com a sua sobrinha gosta de recordar?
  present:
    - Em que é que a sua sobrinha sai à família?
    - De que gosta de conversar com a sua sobrinha?
  sad:
    - Quer falar-me um pouco da sua sobrinha?
mother_in_law:
  words: minha sogra, a sogra, mãe do meu marido, mãe da minha mulher, mãe da minha esposa
  say:
    - A minha sogra tinha um feitio muito especial.
    - Nos primeiros anos vivemos com a minha sogra.
    - Minha sogra me ensinou muita coisa, viu.
  remarks:
    - Cada sogra tem o seu feitio.
    - Quem casa ganha também outra família.
  past:
    - Que costumes tinha a sua sogra em casa?
    - Como foi conhecer a sua sogra?
    - O que é que aprendeu com a sua sogra?
  present:
    - Que lembrança guarda da sua sogra?
    - Como foi conhecer a sua sogra?
father_in_law:
  words: meu sogro, o sogro, meus sogros, os sogros, pai do meu marido, pai da minha mulher, pai da minha esposa
  say:
    - O meu sogro ao princípio não me podia ver.
    - Os meus sogros deram-nos um bocado de terra.
    - Aí fui trabalhar com meu sogro, né.
  remarks:
    - Um sogro leva o seu tempo a conhecer.
    - Com o casamento vêm também os sogros.
  past:
    - De que se conversava com o seu sogro?
    - Como foi entrar para a família do seu sogro?
    - Que tipo de homem era o seu sogro?
  present:
    - Que lembrança guarda do seu sogro?
    - Como foi entrar para a família do seu sogro?
daughter_in_law:
  words: minha nora, minhas noras, mulher do meu filho, esposa do meu filho, namorada do meu filho
  say:
    - A minha nora traz-me sempre qualquer coisa.
    - A mulher do meu filho é de Braga.
    - Minha nora é muito boa pra mim.
  remarks:
    - Uma nora traz outros costumes para a família.
    - Conhecer bem uma nora leva o seu tempo.
  past:
    - De que costuma conversar com a sua nora?
    - Como se tem dado com a sua nora?
    - O que é que aprecia na sua nora?
  present:
    - De que costuma conversar com a sua nora?
    - Como foi conhecer a sua nora?
son_in_law:
  words: genro, genros, marido da minha filha, esposo da minha filha, namorado da minha filha
  say:
    - O meu genro tem muito jeito para arranjar coisas.
    - O marido da minha filha é muito calado.
    - Meu genro que me leva pra todo lado.
  remarks:
    - Com um genro, a família ganha outro feitio.
    - Um genro vai-se conhecendo com os anos.
  past:
    - De que costuma conversar com o seu genro?
    - Como se tem dado com o seu genro?
    - O que é que aprecia no seu genro?
  present:
    - De que costuma conversar com o seu genro?
    - Como foi conhecer o seu genro?
siblings_in_law:
  words: cunhado, cunhada, cunhados, cunhadas, irmã do meu marido, irmão do meu marido, irmã da minha mulher, irmão da minha mulher
  say:
    - A minha cunhada morava por cima de nós.
    - O meu cunhado era um grande pândego.
    - Aí meu cunhado arrumou uma vaga pra mim.
  remarks:
    - Com os casamentos, a família ganha cunhados.
    - Entre cunhados há feitios de toda a espécie.
  past:
    - Que história com cunhados ou cunhadas lhe ficou na memória?
    - Em que ocasiões se juntavam os cunhados?
  present:
    - De que se conversa, entre cunhados?
    - Em que ocasiões se juntam os cunhados?
godparents:
  words: padrinho, madrinha, padrinhos, madrinhas, afilhado, afilhada, afilhados
  unless: madrinha de guerra, madrinhas de guerra
  say:
    - A minha madrinha dava-me sempre o folar.
    - O meu padrinho era o homem mais rico da terra.
    - Eu tenho um monte de afilhado, né.
  remarks:
    - Os padrinhos eram tidos como segundos pais.
    - Ser padrinho ou madrinha é para a vida.
  past:
    - O que se esperava de um padrinho ou de uma madrinha?
    - Quem foram os seus padrinhos?
    - Como se escolhiam os padrinhos?
  present:
    - O que davam os padrinhos aos afilhados, no seu tempo?
    - Que lembrança guarda dos seus padrinhos?
step_parents:
  words: madrasta, padrasto, enteado, enteada, enteados, meio irmão, meia irmã, meios irmãos, irmãos por parte de pai
  say:
    - O meu pai tornou a casar e eu fiquei com a madrasta.
    - O meu padrasto tratou-me sempre como filha.
    - Eu não me dava com meu padrasto, sabe.
  remarks:
    - Juntar duas famílias leva o seu tempo.
    - As famílias fazem-se de muitas maneiras.
  past:
    - Como era o dia a dia nessa nova família?
    - Como foi habituar-se a essa nova família?
    - Com quem se entendia melhor nessa nova família?
  present:
    - Como foi habituar-se a essa nova família?
    - Com quem se entende melhor nessa parte da família?
twins:
  words: gémeos, gémeas, gémeo, gémea, gêmeos, gêmeas, gêmeo, gêmea
  unless: alma gémea, alma gêmea, signo de gémeos, torres gémeas
  say:
    - A minha mãe teve gémeos e ninguém estava à espera.
    - Tenho duas netas gémeas, iguaizinhas.
    - Eu tenho um irmão gêmeo, né.
  remarks:
    - Com gémeos é tudo a dobrar.
    - Entre gémeos há uma ligação muito própria.
  past:
    - E de feitio, os gémeos saíram parecidos?
    - Havia muita parecença entre os gémeos?
    - Já se sabia que vinham gémeos, ou foi surpresa?
  present:
    - Como é ter gémeos na família?
    - Há muita parecença entre os gémeos?
boyfriend:
  words: meu namorado, um namorado, meu noivo, ex namorado, outro namorado
  say:
    - O meu namorado vinha ver-me de bicicleta.
    - Tive um namorado que foi para a tropa.
    - Aí eu arrumei um namorado, né.
  remarks:
    - Cada namoro tem a sua história.
    - Há namorados que ficam na memória.
  past:
    - Como conheceu esse namorado?
    - O que lhe agradava nesse namorado?
    - O que dizia a sua família desse namorado?
  present:
    - Como começou esse namoro?
    - O que é que mais aprecia num namorado?
girlfriend:
  words: minha namorada, uma namorada, minha noiva, ex namorada, outra namorada
  say:
    - A minha namorada morava na aldeia ao lado.
    - Tive uma namorada antes de ir para a tropa.
    - Eu tinha uma namorada lá, né.
  remarks:
    - Não há dois namoros iguais.
    - Há namoradas que ficam na memória.
  past:
    - Como conheceu essa namorada?
    - O que lhe agradava nessa namorada?
    - Onde costumava encontrar-se com essa namorada?
  present:
    - Como começou esse namoro?
    - O que é que mais aprecia numa namorada?
