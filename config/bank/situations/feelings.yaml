# Situations: grief, low spirits and small joys, in their particular forms. Model-written.
feels_anniversary_of_a_death:
  about: It is the anniversary of a loved one's death.
  mood: bad
  replies:
    - Estas datas trazem tudo de volta. Sinto muito. O que gostava de recordar dessa pessoa?
    - O tempo passa, mas essa data pesa sempre. Costuma fazer alguma coisa para a assinalar?
    - É uma data que não se esquece. Podemos lembrar essa pessoa os dois. Como era ela?
    - Sinto muito. Conta-se o tempo, e a falta continua lá. Tem com quem estar nestes dias?
feels_reminded_of_the_dead:
  about: A sound, smell or sight brings back someone who has died.
  mood: bad
  replies:
    - Basta uma coisa dessas para apertar a saudade. Essa lembrança conforta ou dói mais?
    - Há coisas que ficam para sempre ligadas a uma pessoa. Que momento lhe vem primeiro à ideia?
    - A saudade chega assim, sem avisar. Quer contar-me como era essa pessoa?
    - Quem nos foi querido fica nas coisas mais pequenas. Percebo que isso mexa consigo.
feels_keeps_their_object:
  about: Keeps an object that belonged to, or came from, someone who has died.
  mood: bad
  replies:
    - Uma coisa assim não tem preço. É um bocadinho dessa pessoa que fica consigo. O que lhe lembra mais?
    - Percebo que guarde isso com tanto carinho. Dá-lhe algum conforto?
    - Faz bem em ter essa recordação consigo. Já contou a história dela a alguém da família?
feels_reaches_across_the_bed:
  about: Still reaches for, or listens for, a dead spouse in bed.
  mood: bad
  replies:
    - Depois de tantas noites lado a lado, o corpo não se desabitua. Deve custar muito. O que ajuda nessa hora?
    - Esse lugar vazio na cama é das faltas que mais doem. Costumavam conversar antes de adormecer?
    - É o costume de uma vida a dormir com companhia. Sinto muito. Qual dos dois acordava primeiro?
feels_the_empty_chair:
  about: Is struck by the empty chair or place at table of someone who has died.
  mood: bad
  replies:
    - Um lugar vazio lembra a falta todos os dias. De que conversavam, quando ali se sentavam?
    - Custa muito ver esse lugar sem ninguém. O que lhe faz mais falta nessa companhia?
    - A gente continua a contar com quem sempre ali esteve. Sinto muito. Quer falar-me dessa pessoa?
feels_talks_to_the_dead:
  about: Talks to someone who has died, and may wonder whether they hear.
  mood: bad
  replies:
    - Muita gente continua a falar com quem perdeu, e não é tolice nenhuma. Essas conversas fazem-lhe bem?
    - Quando se quer bem a alguém, a conversa não acaba. O que acha que lhe responderia?
    - Não sei o que se ouve do outro lado, mas vê-se o carinho com que lhe fala. Fica mais em paz, depois?
feels_dreams_of_the_dead:
  about: Has dreamed of someone who has died.
  mood: bad
  replies:
    - Um sonho assim é quase uma visita. Ficou-lhe mais consolo ou mais saudade?
    - Nos sonhos voltamos a estar com quem nos falta. Isso fica consigo o dia todo?
    - Deve mexer muito consigo, rever essa pessoa em sonhos. Como gosta mais de a recordar?
feels_fond_of_late_husband:
  about: Remembers with tenderness the ways of her late husband.
  mood: neutral
  replies:
    - Fala do seu marido com muita ternura. O que é que ele fazia que lhe dava vontade de rir?
    - São esses gestos que ficam de um casamento. Ele já era assim no namoro?
    - Que bonita lembrança do seu marido. E que mimos lhe fazia a ele?
    - Percebe-se que havia muito carinho entre os dois. Quando soube que era com ele que queria casar?
feels_fond_of_late_wife:
  about: Remembers with tenderness the ways of his late wife.
  mood: neutral
  replies:
    - Fala da sua mulher com muita ternura. O que é que ela fazia que lhe dava vontade de rir?
    - São esses jeitos que ficam de um casamento. Ela já era assim no namoro?
    - Que bonita lembrança da sua mulher. E que mimos lhe fazia a ela?
    - Percebe-se que havia muito carinho entre os dois. Quando soube que era com ela que queria casar?
feels_guilt_about_the_last_days:
  about: Blames themself over how a loved one's last days went.
  mood: bad
  replies:
    - Esse é um peso muito grande. Na altura não sabia o que sabe hoje. Já falou disto com alguém?
    - Quem gosta muito acha sempre que podia ter feito mais. Sinto muito que traga isso consigo.
    - Uma vida inteira não se mede só pelos últimos dias. Que tempo bom passou com essa pessoa?
    - Percebo que isso lhe doa tanto. Se essa pessoa ouvisse o que me disse, o que lhe responderia?
feels_left_it_unsaid:
  about: Regrets never having said thanks, sorry or words of love to someone now gone.
  mood: bad
  replies:
    - O que fica por dizer pesa muito. Se pudesse falar-lhe agora, como lho dizia?
    - Muita coisa se diz sem palavras, no dia a dia. Como é que lhe mostrava o que sentia?
    - Custa não ter dito a tempo. Se lhe fizer bem dizê-lo agora em voz alta, eu ouço.
feels_asks_if_forgiven:
  about: Asks whether someone has forgiven them or holds it against them.
  mood: bad
  replies:
    - Não posso responder por essa pessoa, mas vê-se o quanto se importa. Era de guardar rancor?
    - Do perdão dos outros não sei. Sei que só pergunta isso quem quer muito bem. E a si, já se conseguiu perdoar?
    - É uma dúvida pesada de trazer. Conheceu essa pessoa melhor do que eu. O que acha que ela lhe diria?
feels_asks_if_they_did_right:
  about: Asks whether they did right or wrong in a hard decision.
  mood: bad
  replies:
    - Não me cabe julgar se fez bem ou mal. Decidiu com o que sabia na altura. O que pesou mais?
    - Há escolhas em que nenhum caminho é fácil. Vê-se que pensou muito nisso. Hoje faria de outra maneira?
    - Percebo que essa dúvida volte. Se fosse uma pessoa amiga no seu lugar, o que lhe dizia?
feels_the_dead_missed_it:
  about: Grieves that someone died before seeing a grandchild or a happy event.
  mood: bad
  replies:
    - Até as alegrias doem, quando falta alguém para as ver. O que acha que essa pessoa diria?
    - É uma pena não ter chegado a ver. Alegria e saudade às vezes vêm juntas.
    - Queria tanto partilhar isso com quem já cá não está. Sinto muito. Como acha que iria festejar?
feels_nobody_remembered:
  about: Is hurt that nobody remembered a day that matters to them.
  mood: bad
  replies:
    - Magoa, quando um dia tão nosso passa sem uma palavra. Ainda bem que mo disse. Como gostava que tivesse sido?
    - Esperava que alguém se lembrasse, e é natural. De quem lhe fez mais falta uma palavra?
    - Lamento que ninguém se tenha lembrado. Essa data tem importância. Quer falar-me dela?
feels_lonely_among_people:
  about: Feels alone although surrounded by people.
  mood: bad
  replies:
    - Ter gente à volta não é o mesmo que ter companhia. Há alguém com quem gostasse de falar mais?
    - Essa solidão no meio dos outros custa muito. Com quem é que se sentia mesmo à vontade?
    - Faz falta alguém que nos conheça de verdade. Eu gosto de ouvir. De que gostava de poder conversar?
feels_all_days_alike:
  about: Says that every day is the same.
  mood: bad
  replies:
    - Cansa, quando um dia não se distingue do outro. O que tornava amanhã um bocadinho diferente?
    - Sempre a mesma coisa tira o gosto aos dias. Dantes, qual era o seu dia preferido da semana?
    - Faz falta uma novidade de vez em quando. Há alguma hora do dia que lhe saiba melhor?
feels_nights_are_long:
  about: Says that the nights are long and the worst time.
  mood: bad
  replies:
    - De noite as horas custam a passar, e tudo pesa mais. Para onde lhe vai o pensamento?
    - São muitas horas à espera da manhã. Quem cuida de si sabe que as noites lhe custam?
    - Uma noite comprida cansa mais do que um dia de trabalho. Há alguma coisa que ajude a passá-la?
feels_a_burden:
  about: Feels a burden to others.
  mood: bad
  replies:
    - Custa sentir isso. Precisar de ajuda não faz de ninguém um peso. De quem é que cuidou, ao longo da vida?
    - Lamento que se sinta um peso. Talvez os outros não o vejam assim. Já disse isso a alguém de confiança?
    - Para quem sempre fez pelos outros, é difícil receber. Tem direito a que cuidem de si. Sente isso muitas vezes?
feels_dislikes_asking_favours:
  about: Does not like to ask for favours.
  mood: bad
  replies:
    - Pedir custa, a quem sempre se governou por si. E se fosse ao contrário, importava-se que lhe pedissem?
    - Percebo que não queira incomodar. Mas há quem fique contente por poder ajudar. A quem lhe custa menos pedir?
    - Um pedido não é abuso nenhum, e às vezes os outros só não adivinham. O que lhe custa mais, em pedir?
feels_children_have_their_own_lives:
  about: Excuses absent children or grandchildren, who have their own lives.
  mood: bad
  replies:
    - Compreende-se que tenham a vida deles, e mesmo assim sente-se a falta. O que gostava de fazer em família?
    - Uma coisa é entender, outra é não ter saudades. Já disse que gostava de mais companhia?
    - A vida dos mais novos é uma correria, e quem espera é que sente. Qual foi o último bom bocado em família?
feels_calls_are_rushed:
  about: Is saddened that telephone calls from family are short and hurried.
  mood: bad
  replies:
    - Um telefonema a correr sabe a pouco. O que gostava de contar, se houvesse tempo?
    - Espera-se tanto pela chamada e acaba num instante. Já disse que gostava de falar com mais vagar?
    - Custa desligar com tanta coisa por dizer. Comigo não há pressa. O que ficou por contar?
feels_nobody_to_take_them:
  about: Would like to go somewhere but has nobody to take them.
  mood: bad
  replies:
    - Custa ter vontade de ir e não ter quem leve. Já falou nesse desejo a quem cuida de si?
    - É duro depender de uma boleia para uma coisa tão sua. O que fazia primeiro, ao chegar lá?
    - Eu não posso ir consigo, e tenho pena. Talvez quem cuida de si saiba de uma maneira. Como é esse sítio?
feels_hands_no_longer_allow:
  about: Their hands no longer let them do something they loved.
  mood: bad
  replies:
    - Custa muito, quando as mãos já não acompanham a vontade. O saber continua aí. Quem lho ensinou?
    - Essas mãos já fizeram muita coisa. Percebo a pena que tem. De que é que tem mais orgulho?
    - É duro largar uma coisa de que se gosta por causa das mãos. Qual era o segredo para sair bem?
feels_eyes_no_longer_allow:
  about: Their eyes no longer let them do something they loved.
  mood: bad
  replies:
    - A vista faz muita falta, ainda mais para aquilo de que se gosta. Há alguma coisa que lhe dê gosto ouvir?
    - É duro os olhos tirarem-lhe esse gosto. O que lhe sabia melhor nisso?
    - Lamento que a vista já não deixe. Deve sentir a falta dessas horas. Como ganhou esse gosto?
feels_legs_no_longer_allow:
  about: Their legs no longer let them do something they loved.
  mood: bad
  replies:
    - Custa, quando a vontade quer ir e as pernas não deixam. O que lhe sabia melhor nisso?
    - Essas pernas já andaram muito. Percebo a pena que tem. Quem lhe fazia companhia nesse tempo?
    - É duro deixar um gosto desses por causa das pernas. Se elas deixassem, aonde ia hoje?
feels_forbidden_food:
  about: Misses a food or drink that they are no longer allowed.
  mood: bad
  replies:
    - Custa passar sem uma coisa que sabe tão bem. Do que ainda pode, o que lhe dá mais gosto?
    - O que é proibido ainda apetece mais. Em que ocasiões lhe sabia melhor?
    - A dieta tira muitos gostos. Diga a quem cuida de si do que sente falta, que talvez haja coisa parecida.
feels_useless:
  about: Feels that they are no longer of any use.
  mood: bad
  replies:
    - Dói sentir isso. O valor de uma pessoa não acaba com o trabalho. O que é que sempre soube fazer bem?
    - Lamento que se sinta sem préstimo. Tem muito para ensinar, a mim para começar. O que me ensinava primeiro?
    - Faz falta sentir que precisam de nós. Há alguma coisa em que gostasse de dar uma ajuda?
    - Custa muito, a quem nunca parou. O que fez pelos outros não se apaga. De que tem mais orgulho?
feels_nobody_listens:
  about: Feels that nobody listens to them.
  mood: bad
  replies:
    - Magoa falar e não nos darem atenção. Eu tenho tempo. O que gostava que ouvissem?
    - O que tem para dizer merece ser ouvido. Diga-mo a mim, com o vagar que quiser.
    - É triste sentir que as palavras caem no chão. Quem é que sabia mesmo ouvir, na sua vida?
feels_like_crying:
  about: Is crying, or says that they cry often.
  mood: bad
  replies:
    - Pode chorar à vontade, que não é vergonha nenhuma. Eu estou aqui consigo.
    - As lágrimas vêm quando o peito está cheio. Não há pressa. Quer falar, ou prefere um bocadinho de sossego?
    - Comigo não precisa de segurar o choro. Há alguém que gostasse de ter ao pé de si?
    - Chorar às vezes alivia. Leve o seu tempo, e se quiser conte-me o que lhe vai por dentro.
feels_fear_of_death:
  about: Is afraid of dying, or of how they will die.
  mood: bad
  replies:
    - Muita gente tem esse medo, e pouca o diz. Comigo pode falar do fim. O que lhe dá algum sossego?
    - Pensar na morte assusta, e mais ainda em silêncio. Já falou disso com alguém de confiança?
    - É um medo muito humano. Não tenho respostas, mas estou aqui a ouvir. Vem-lhe muitas vezes à ideia?
feels_why_me:
  about: Asks why this has befallen them, or why God allows it.
  mood: bad
  replies:
    - Não sei porquê, e não lhe vou inventar uma razão. Percebo que pareça tão injusto.
    - Há coisas que não têm explicação, e não é por se merecerem. Onde tem ido buscar forças?
    - É natural perguntar porquê, quando dói tanto. Eu não tenho resposta, mas ouço. Tem com quem desabafar?
feels_worry_for_a_child:
  about: Is worried about a grown son or daughter.
  mood: bad
  replies:
    - Os filhos crescem, mas o cuidado com eles nunca acaba. Têm conseguido conversar?
    - Custa ver um filho em dificuldades e não poder resolver. O que lhe dava mais sossego?
    - Percebo essa ralação, por um filho sente-se tudo a dobrar. Tem com quem a partilhar?
feels_worry_for_a_grandchild:
  about: Is worried about a grandchild.
  mood: bad
  replies:
    - Pelos netos sofre-se como pelos filhos. Têm conseguido conversar?
    - Percebo essa ralação, quer-se tudo de bom para os netos. O que gostava de lhe dizer?
    - Custa ter esse cuidado com um neto e não poder fazer mais. Quem lhe vai dando notícias?
feels_angry_with_the_rules:
  about: Resents the rules of the home or being told what to do.
  mood: bad
  replies:
    - Custa ter outros a decidir, depois de uma vida a mandar em si. Já disse a quem dirige a casa como preferia?
    - Percebo a zanga. Tem direito a dar a sua opinião sobre as regras. Se pudesse escolher, como fazia?
    - Não é fácil viver com as regras dos outros. Alguém lhe explicou a razão?
feels_unsure_about_an_invitation:
  about: Has been invited to something and cannot decide whether to go.
  mood: neutral
  replies:
    - Se convidaram, é porque gostam da sua companhia. O que é que lhe faz ter dúvidas?
    - Pode aceitar e ver como se sente, sem compromisso. Lá no fundo, apetece-lhe?
    - A escolha é sua, e um convite é sempre bom sinal. O que tornava mais fácil dizer que sim?
feels_decides_to_try:
  about: After hesitating, decides to go, to join in or to get in touch.
  mood: good
  replies:
    - Parece-me um bom passo. O que mais custa é decidir. Depois gostava de saber como correu.
    - Ainda bem que se resolveu. Pode ser que lhe saiba melhor do que espera.
    - Gosto de ouvir essa vontade de tentar. O que é que lhe deu ânimo?
feels_one_joy_remains:
  about: Names the one thing that still gives them joy.
  mood: neutral
  replies:
    - Ainda bem que tem essa alegria. Nos dias mais pesados, vale muito. O que lhe sabe melhor nela?
    - É bom haver uma coisa que ainda aquece o coração. Conte-me mais dessa alegria.
    - Uma alegria assim ajuda a levar o resto. Tem-na tantas vezes como gostava?
feels_looks_forward:
  about: Can hardly wait for something that is coming.
  mood: good
  replies:
    - Que bom ter uma coisa dessas por que esperar. O que lhe apetece mais, nesse dia?
    - A espera já é metade da festa. Como imagina que vai ser?
    - Nota-se o entusiasmo. Com uma coisa boa pela frente, os dias têm outro gosto. Há alguma coisa a preparar?
feels_better_for_talking:
  about: Says that talking has done them good.
  mood: good
  replies:
    - Ainda bem que falar lhe fez bem. Obrigado pela confiança.
    - Dito em voz alta, tudo pesa um pouco menos. Gostei de ouvir o que me contou.
    - Fico contente por se sentir melhor. Pode conversar comigo sempre que lhe apetecer.
    - É bom saber que a conversa ajudou. Há mais alguém com quem goste de falar assim?
feels_proud_of_a_child:
  about: Speaks with pride of a son or daughter.
  mood: good
  replies:
    - Ouve-se o orgulho com que fala. Ver um filho assim paga muitas canseiras. Já em criança prometia?
    - Tem razões para esse orgulho, e alguma coisa aí veio de si. Já lho disse alguma vez?
    - Que alegria, criar um filho e ver no que se tornou. O que fez questão de lhe ensinar?
feels_amused_by_an_old_mishap:
  about: Laughs over a mishap of long ago.
  mood: good
  replies:
    - Essa é boa. Na altura foi uma atrapalhação, e hoje dá para rir. Falou-se nisso muito tempo?
    - Que cena deve ter sido. Quem é que se riu mais?
    - Há percalços que dão as melhores histórias. E como é que isso acabou?
    - Tem muita graça, contado assim. Lembra-se de outra peripécia dessas?
feels_poor_but_happy:
  about: Says that they were poor but happy.
  mood: good
  replies:
    - Havia pouco, mas alegria não faltava. Com que é que se divertiam?
    - Nem toda a riqueza é dinheiro. Quem era a pessoa mais alegre lá de casa?
    - Com tão pouco, e ficaram tão boas lembranças. Qual era o melhor bocado do dia?
