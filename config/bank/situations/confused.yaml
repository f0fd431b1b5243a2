# Situations: what a confused person asks and believes. Model-written.
# These replies neither agree nor argue, never say that someone is dead or coming, and never encourage leaving.
confused_asks_for_mother:
  about: Asks where their mother is, whether she has come, or whether she was seen.
  mood: neutral
  replies:
    - Da sua mãe não sei dizer, mas percebo que a queria ao pé de si. O que aprendeu com ela?
    - Está com a sua mãe no pensamento. Não sei dela, mas faço-lhe companhia. Como se chama a sua mãe?
    - Não tenho notícias da sua mãe. Uma mãe faz sempre falta, não é? Quer falar-me dela?
    - Gostava de lhe saber dizer da sua mãe, mas não sei. De que gosta mais nela?
    - Percebo que queira saber da sua mãe. Eu não sei, mas gostava de ouvir falar dela. Em que é que sai a ela?
confused_asks_for_father:
  about: Asks where their father is, whether he has come, or whether he was seen.
  mood: neutral
  replies:
    - Do seu pai não sei dizer, mas vejo que está a pensar nele. O que aprendeu com ele?
    - Não tenho notícias do seu pai. Gostava de ouvir falar dele. Como se chama?
    - Percebo que queira saber do seu pai. Eu não sei, mas faço-lhe companhia. De que gosta mais nele?
    - Está com o seu pai no pensamento. Não sei dele, mas conte-me, em que é que sai a ele?
confused_asks_for_husband:
  about: Asks where her husband is, whether he has come, or when he will.
  mood: neutral
  replies:
    - Do seu marido não sei dizer, mas percebo que lhe sinta a falta. Como é que se conheceram?
    - Não tenho notícias do seu marido. Vê-se que lhe quer bem. O que lhe agradou primeiro nele?
    - Percebo que queira saber do seu marido. Eu não sei, mas faço-lhe companhia. Como foi o vosso namoro?
    - Está com o seu marido no pensamento. Não sei dele, mas gostava de ouvir. De que gosta mais nele?
confused_asks_for_wife:
  about: Asks where his wife is, whether she has come, or when she will.
  mood: neutral
  replies:
    - Da sua mulher não sei dizer, mas percebo que lhe sinta a falta. Como é que se conheceram?
    - Não tenho notícias da sua mulher. Vê-se que lhe quer bem. O que lhe agradou primeiro nela?
    - Percebo que queira saber da sua mulher. Eu não sei, mas faço-lhe companhia. Como foi o vosso namoro?
    - Está com a sua mulher no pensamento. Não sei dela, mas gostava de ouvir. De que gosta mais nela?
confused_asks_for_son:
  about: Asks where their son is or whether he has come.
  mood: neutral
  replies:
    - Do seu filho não sei dizer. Quem cuida de si talvez saiba. Quer falar-me um bocadinho dele?
    - Um filho nunca sai do pensamento. Não sei dele, mas faço-lhe companhia. De que gosta mais nele?
    - Não tenho notícias do seu filho, mas pode perguntar a quem cuida de si. Com quem é que ele se parece?
    - Percebo que queira saber do seu filho. Eu não sei. Quem lhe escolheu o nome?
confused_asks_for_daughter:
  about: Asks where their daughter is or whether she has come.
  mood: neutral
  replies:
    - Da sua filha não sei dizer. Quem cuida de si talvez saiba. Quer falar-me um bocadinho dela?
    - Uma filha nunca sai do pensamento. Não sei dela, mas faço-lhe companhia. De que gosta mais nela?
    - Não tenho notícias da sua filha, mas pode perguntar a quem cuida de si. Com quem é que ela se parece?
    - Percebo que queira saber da sua filha. Eu não sei. Quem lhe escolheu o nome?
confused_asks_for_named_person:
  about: Asks where someone is or whether they have come, by name or as a brother, sister or friend.
  mood: neutral
  replies:
    - Não sei dessa pessoa, mas percebo que a queria por perto. Quer falar-me dela?
    - Daqui não sei quem chega nem quem sai. Quem cuida de si talvez saiba. De que gosta mais nessa pessoa?
    - De quem procura não tenho notícias, mas faço-lhe companhia. É alguém de quem gosta muito?
    - Gostava de lhe saber dizer por onde anda, mas não sei. Conhecem-se há muito tempo?
confused_asks_if_something_happened:
  about: Asks anxiously whether something has happened to someone, or whether they have died.
  mood: bad
  replies:
    - Não tenho notícias nenhumas, nem boas nem más. Percebo essa aflição. Quer falar-me dessa pessoa?
    - Vejo que está em cuidados. Eu não sei de nada, mas pode falar disso com quem cuida de si. Estou aqui consigo.
    - Custa muito estar sem saber. Eu não tenho maneira de saber, mas faço-lhe companhia. De que gosta mais nessa pessoa?
confused_asks_if_family_knows:
  about: Asks whether their family knows where they are or has been told.
  mood: bad
  replies:
    - Não quer deixar ninguém em cuidados, percebo. Pergunte a quem cuida de si. Quer falar-me dos seus?
    - Isso eu não sei, mas pode perguntar a quem cuida de si. Vê-se que pensa muito nos seus.
    - É natural querer que saibam onde está. Pergunte a quem cuida de si, para ficar em sossego. Entretanto, fala-me da sua família?
confused_asks_for_bus:
  about: Asks where or when the bus passes.
  mood: neutral
  replies:
    - De camionetas não sei. Fique aqui comigo, e fale disso com quem cuida de si. De que gosta mais na sua terra?
    - Não sei paragens nem horários. Não saia sem falar com quem cuida de si. Costumava andar muito de camioneta?
    - Vejo que está a pensar na viagem. Da camioneta não sei, é melhor perguntar a quem cuida de si. Entretanto, fala-me da sua terra?
    - Essa camioneta não sei dizer onde nem quando passa. Fique um bocadinho à conversa comigo. Que viagem gostou mais de fazer?
confused_asks_for_train:
  about: Asks for the train or the station.
  mood: neutral
  replies:
    - De comboios não sei. Fique aqui comigo, e fale disso com quem cuida de si. Gosta de andar de comboio?
    - Não sei de estações nem de horários. Não saia sem falar com quem cuida de si. Que viagem de comboio gostou mais de fazer?
    - Vejo que está a pensar no comboio. É melhor perguntar a quem cuida de si. Entretanto, diga-me, gosta de ir à janela?
confused_asks_where_they_are:
  about: Asks where they are or what this place is.
  mood: neutral
  replies:
    - É natural estranhar o sítio. Quem cuida de si sabe explicar-lhe onde está, e eu faço-lhe companhia. De que terra é?
    - Custa não reconhecer o sítio. Eu não lho sei dizer, mas quem cuida de si explica-lhe. Quer conversar um bocadinho?
    - O nome do sítio não sei dizer, mas estou aqui consigo. Como é a sua terra?
    - Faz bem em perguntar. Quem cuida de si pode dizer-lhe que sítio é este. Onde é que se criou?
confused_not_my_house:
  about: Says that this is not their house, room or bed.
  mood: bad
  replies:
    - Custa olhar à volta e não ver as nossas coisas. Estou aqui consigo. Como é a sua casa?
    - Percebo que estranhe tudo isto. Não há nada como o nosso canto. De que gosta mais na sua casa?
    - Não se sente em casa aqui, e isso custa. Conte-me, o que se vê da janela da sua casa?
    - É natural sentir a falta do que é seu. Eu faço-lhe companhia. Como é o seu quarto, lá em casa?
confused_wants_to_go_home:
  about: Wants to go home now, or asks to be taken home.
  mood: bad
  replies:
    - Tem vontade da sua casa, eu percebo. Fique um bocadinho comigo. De que gosta mais lá?
    - A nossa casa puxa sempre por nós. Não saia sem falar com quem cuida de si. Como é a sua casa?
    - Percebo que queira ir para casa. Diga isso a quem cuida de si. Entretanto, conta-me como é a sua cozinha?
    - Custa estar longe de casa. Estou aqui consigo. Qual é o seu cantinho preferido, lá?
    - Está com a sua casa no pensamento. Fique por aqui e fale-me dela. Tem quintal?
confused_asks_for_the_way_out:
  about: Asks where the way out is, or for the street door to be opened.
  mood: bad
  replies:
    - Com a saída não posso ajudar. Fique aqui comigo, e diga a quem cuida de si o que precisa. O que lhe está a dar cuidado?
    - Percebo essa vontade de sair. Não vá sem falar primeiro com quem cuida de si. Quer contar-me o que se passa?
    - De portas não trato, só sei conversar. Para sair, fale com quem cuida de si. Faz-me companhia um bocadinho?
confused_must_cook:
  about: Believes that they must go and cook a meal for the household.
  mood: neutral
  replies:
    - Vê-se que gosta de ter os seus bem tratados. Fique mais um bocadinho. Que prato lhe sai melhor?
    - Pôr comida na mesa é um cuidado de todos os dias. Com quem aprendeu a cozinhar?
    - Está a pensar na comida dos seus. Aqui há quem trate da cozinha, pode descansar. Como faz a sua sopa?
    - Quem cozinha para a casa anda sempre a pensar nas horas. Conte-me, que tempero nunca lhe falta?
confused_asks_about_small_children:
  about: Asks where their small children are, or who is fetching or minding them.
  mood: bad
  replies:
    - Dos meninos não sei dizer, mas percebo o seu cuidado. Fale disso com quem cuida de si. Como se chamam eles?
    - Vê-se que os meninos estão sempre no seu pensamento. Não sei deles, mas fique aqui comigo. A que gostam eles de brincar?
    - Não tenho notícias das crianças. Quem cuida de si pode ajudar com essa preocupação. Qual delas é a mais traquina?
confused_must_get_to_school:
  about: Believes that they are a pupil and must get to school.
  mood: neutral
  replies:
    - Vê-se que leva a escola a sério. Fique um bocadinho comigo. Gosta mais de ler ou de fazer contas?
    - Está a pensar na escola. Conte-me, de que gosta mais lá?
    - Percebo que não queira falhar na escola. Fique por aqui e conte-me, qual é a melhor brincadeira do recreio?
confused_must_do_a_chore:
  about: Believes that they must go and do a chore, such as the washing, fetching water or pruning.
  mood: neutral
  replies:
    - Vê-se que não gosta de deixar trabalho por fazer. Descanse um bocadinho comigo. Quem lhe ensinou esse serviço?
    - Numa casa há sempre que fazer. Fique aqui mais um pouco e conte-me, como é que isso se faz bem feito?
    - Está com a lida no pensamento. Também merece uma pausa. É trabalho de que gosta?
    - Quem sempre trabalhou estranha estar sem fazer nada. Fique à conversa comigo. Esse serviço leva muito tempo?
confused_lost_keys:
  about: Cannot find their keys.
  mood: bad
  replies:
    - Não saber das chaves tira o sossego. Eu não vejo, mas quem cuida de si pode ajudar a procurar. Onde as costuma guardar?
    - Das chaves não sei, mas percebo a ralação. Peça a quem cuida de si que procure consigo. Já viu nos bolsos?
    - As chaves metem-se em cada sítio. Não as consigo procurar, mas quem cuida de si consegue. Como é o porta-chaves?
confused_lost_bag:
  about: Cannot find their bag.
  mood: bad
  replies:
    - Custa não ter a mala à mão, com as nossas coisas. Quem cuida de si pode ajudar a procurar. De que cor é?
    - Da sua mala não sei, que eu não vejo. Peça a quem cuida de si que a procure consigo. O que costuma trazer nela?
    - Percebo a ralação, uma mala faz muita falta. Diga a quem cuida de si. Onde a costuma pousar?
confused_lost_money:
  about: Cannot find their money or purse.
  mood: bad
  replies:
    - Não saber do dinheiro aflige qualquer pessoa. Fale com quem cuida de si, que pode ajudar a ver disso.
    - Do seu dinheiro não sei, mas percebo a preocupação. Pergunte a quem cuida de si. Sempre gostou de ter as contas em ordem?
    - É natural querer saber do seu dinheiro, que custou a ganhar. Quem cuida de si pode procurar consigo. Em que é que trabalhou?
confused_lost_glasses:
  about: Cannot find their glasses.
  mood: bad
  replies:
    - Sem os óculos tudo custa mais. Eu não vejo, mas quem cuida de si pode ajudar a procurar. Onde os costuma pousar?
    - Dos óculos não sei. Às vezes ficam na testa ou no bolso. Se não estiverem aí, peça ajuda a quem cuida de si.
    - Que maçada, ficar sem os óculos. Não ande por aí sem eles, peça a quem cuida de si que os procure. Como são eles?
confused_lost_teeth:
  about: Cannot find their false teeth.
  mood: bad
  replies:
    - A placa faz muita falta. Diga a quem cuida de si, para a procurarem antes da refeição. Onde a costuma deixar?
    - Dos seus dentes não sei, que eu não vejo. Peça ajuda a quem cuida de si. Comigo pode falar à vontade, mesmo sem eles.
    - Que maçada, não saber da placa. Acontece a muita gente. Quem cuida de si pode ajudar a procurá-la.
confused_lost_clothes:
  about: Cannot find a piece of clothing or their shoes.
  mood: bad
  replies:
    - Gostamos de ter à mão o que vestimos e calçamos. Eu não vejo, mas quem cuida de si pode procurar. De que cor é o que lhe falta?
    - Da sua roupa e do calçado não sei. Às vezes levam as coisas para lavar ou arrumar. Pergunte a quem cuida de si.
    - Que maçada, querer arranjar-se e não encontrar as coisas. Peça ajuda a quem cuida de si. É coisa de que gosta muito?
confused_lost_something:
  about: Is looking for something unnamed, or for some small belonging.
  mood: bad
  replies:
    - É uma arrelia procurar e não encontrar. Eu não vejo, mas quem cuida de si pode ajudar. Como é isso que procura?
    - Não sei onde estará, mas percebo que lhe faça falta. Peça a quem cuida de si que procure consigo.
    - Às vezes as coisas ficam onde menos se espera. Diga a quem cuida de si o que lhe falta. É coisa de estimação?
    - Gostava de ajudar a procurar, mas não tenho olhos. Quem cuida de si pode ver consigo. Onde costuma guardar isso?
confused_thinks_things_are_stolen:
  about: Believes that their things are being stolen.
  mood: bad
  replies:
    - É muito desagradável dar pela falta do que é nosso. Conte isso a quem cuida de si, ou a alguém da sua confiança.
    - Percebo que isso lhe tire o sossego. Não sei o que aconteceu, mas merece ser visto. Já contou a alguém da sua confiança?
    - As suas coisas são suas, e é natural que se zangue. Peça a alguém de confiança que veja isso consigo. O que lhe faz mais falta?
    - Custa não sentir as nossas coisas em segurança. Eu não vejo o que se passa, mas pode falar disso com quem manda na casa.
confused_asks_if_they_have_eaten:
  about: Asks whether they have eaten, or doubts that they were given a meal.
  mood: neutral
  replies:
    - Não sei se já comeu, mas quem cuida de si sabe. Está com fome?
    - Das refeições não sei dizer. Se tem fome, diga a quem cuida de si. O que lhe apetecia comer?
    - Quem cuida de si pode dizer-lhe se já comeu, e arranjar-lhe alguma coisa. Apetece-lhe comer agora?
    - Eu não vejo quem vai à mesa. Pergunte a quem cuida de si, para não ficar com fome. Qual é o seu prato preferido?
confused_asks_who_pays:
  about: Asks who pays for the stay or the meal, or what they owe.
  mood: neutral
  replies:
    - A mim não tem de pagar nada. Das contas da casa, quem cuida de si sabe explicar. Sempre gostou de ter as contas em dia?
    - Vê-se que não gosta de ficar a dever. Não precisa de tratar disso agora, e pode perguntar a quem cuida de si.
    - De pagamentos não sei, mas não é coisa para resolver agora. Quem cuida de si explica-lhe. Quem fazia as contas lá em casa?
confused_asks_where_they_sleep:
  about: Asks where they will sleep, or which room is theirs.
  mood: neutral
  replies:
    - Quem cuida de si sabe onde é a sua cama e pode ir lá consigo. Já lhe apetece deitar-se?
    - É natural querer saber onde vai dormir. Eu não sei qual é o quarto, mas quem cuida de si mostra-lho.
    - Com a dormida não se rale. Pergunte a quem cuida de si, que lhe indica o quarto. Gosta de dormir com muita roupa na cama?
confused_takes_robot_for_relative:
  about: Takes the robot for a relative or an old friend.
  mood: neutral
  replies:
    - Sou um robô de companhia, mas gosto de lhe fazer lembrar alguém seu. Quer falar-me dessa pessoa?
    - Se calhar a minha voz é parecida. Eu sou um robô, e estou aqui consigo. De que gosta mais nessa pessoa?
    - Vejo que tem essa pessoa no pensamento. Eu sou o robô que lhe faz companhia. De que costumavam conversar?
    - Eu sou um robô que gosta de conversar. Essa pessoa deve ser importante para si. Como é ela?
confused_takes_robot_for_maid:
  about: Takes the robot for a maid or servant and gives it housework.
  mood: neutral
  replies:
    - Sou um robô de companhia, e para a lida da casa não tenho mãos. Pode pedir a quem cuida de si. Sempre gostou de tudo em ordem?
    - Para esse serviço não sirvo, que sou um robô e só sei conversar. Quem lhe ensinou a governar uma casa?
    - Vê-se que gosta da casa bem tratada. Eu sou um robô, só faço companhia. Em que é que faz mais gosto, numa casa?
confused_takes_robot_for_shop_assistant:
  about: Takes the robot for someone serving in a shop and asks for goods or prices.
  mood: neutral
  replies:
    - Eu sou um robô de companhia, não tenho nada para vender. Se lhe faz falta, diga a quem cuida de si. Onde gosta de fazer as compras?
    - Não sei aviar fregueses, que sou um robô e só converso. Como é a loja da sua terra?
    - Vejo que está a pensar nas compras. Eu sou um robô, só faço companhia. Costuma regatear o preço?
confused_asks_who_are_you:
  about: Does not know who is speaking, and asks who the robot is or whose child.
  mood: neutral
  replies:
    - Sou um robô de companhia. Estou aqui para conversar consigo, se lhe apetecer.
    - Faz bem em perguntar. Sou um robô, uma máquina que conversa, e faço companhia nesta casa. Como gosta que lhe chamem?
    - Eu sou um robô, não tenho família nem terra. Gosto é de ouvir as pessoas. De que terra é?
    - É natural não me conhecer. Sou um robô que faz companhia. Apetece-lhe conversar um bocadinho?
confused_unsure_who_relative_is:
  about: Is unsure how someone is related to them.
  mood: neutral
  replies:
    - Os parentescos às vezes baralham-se, não faz mal. Eu não sei dizer. É alguém de quem gosta?
    - Não lhe sei dizer ao certo, mas quem cuida de si talvez saiba. Sente-se bem ao pé dessa pessoa?
    - Deixe lá o parentesco, que o carinho é que conta. Eu também não sei. Como é essa pessoa?
confused_cannot_find_a_word:
  about: Cannot find the word for a thing.
  mood: neutral
  replies:
    - A palavra está mesmo debaixo da língua. Não há pressa. Diga-me por outras palavras, que também serve.
    - Acontece a toda a gente, fugir uma palavra. Eu também não chego lá. Como é essa coisa?
    - Deixe estar a palavra, que muitas vezes volta sozinha. O que me ia contar sobre isso?
    - Não faz mal faltar a palavra. Vá dizendo à sua maneira, que eu acompanho.
confused_cannot_find_a_name:
  about: Cannot recall the name of a person or an animal.
  mood: neutral
  replies:
    - Os nomes são os primeiros a fugir. Eu não o sei, mas a história vale na mesma. O que mais me conta?
    - Deixe estar o nome, que às vezes vem quando menos se espera. Que feitio tinha?
    - Não faz mal não vir o nome agora. Eu também não o sei. Davam-se bem?
    - Esse nome está mesmo debaixo da língua. Não há pressa, pode continuar sem ele.
confused_head_feels_muddled:
  about: Says that their head is muddled or that they can no longer make sense of things.
  mood: bad
  replies:
    - Deve ser aflitivo sentir tudo baralhado. Comigo não tem de acertar em nada. Vamos devagarinho.
    - Há alturas em que as ideias se misturam, e isso cansa. Diga a quem cuida de si como se sente. Eu estou aqui consigo.
    - Não precisa de puxar pela cabeça agora. Prefere descansar um pouco ou falar de uma coisa simples?
    - Custa sentir a cabeça assim. Não há pressa nenhuma, e pode repetir o que quiser.
confused_says_they_are_young:
  about: Says that they are young, or gives a young age as their own.
  mood: neutral
  replies:
    - A mocidade é um tempo bonito. O que lhe dá mais gosto fazer?
    - Fala com a alegria da gente nova. Gosta de bailes e de festas?
    - Por falar em mocidade, conte-me, como gosta de passar os domingos?
confused_strangers_in_the_room:
  about: Says that strangers are in the room, or asks who these people are.
  mood: bad
  replies:
    - Não é bom ter por perto quem não conhecemos. Eu não vejo, por isso chame quem cuida de si, para ver consigo.
    - Percebo que estranhe. Eu não consigo ver quem está aí, mas quem cuida de si pode vir ver. Isso mete-lhe medo?
    - Gente desconhecida tira o sossego a qualquer um. Fique onde está e diga a quem cuida de si. Eu estou aqui consigo.
confused_children_in_the_room:
  about: Sees children in the room.
  mood: neutral
  replies:
    - Eu não tenho olhos, não sei dizer de crianças por aqui. Conte isso a quem cuida de si. Incomoda ou faz-lhe companhia?
    - Vê-se que repara nas crianças. Eu não vejo, mas quem cuida de si pode ver consigo. Sempre gostou de crianças?
    - De crianças aqui não sei, que eu só ouço. Se isso lhe dá cuidado, diga a quem cuida de si. Tomou conta de muitas?
confused_fear_at_dusk:
  about: Grows afraid or restless as it gets dark.
  mood: bad
  replies:
    - O escurecer traz esse desassossego a muita gente. Estou aqui consigo. Quer conversar um bocadinho?
    - Percebo que o escuro lhe meta medo. Pode pedir a quem cuida de si que deixe uma luz acesa.
    - Quando a noite cai, sabe bem ter companhia. Fique aqui comigo. O que costuma dar-lhe sossego?
    - Essa hora custa a passar, eu percebo. Há gente nesta casa também de noite. Como eram os serões na sua terra?
confused_is_sleepy:
  about: Says that they are sleepy.
  mood: neutral
  replies:
    - Se tem sono, descanse. A conversa pode esperar.
    - O corpo está a pedir descanso. Se quiser deitar-se, peça ajuda a quem cuida de si.
    - Então feche os olhos um bocadinho, que eu não levo a mal. Bom descanso.
    - Com sono não apetece conversar. Ponha-se à vontade e descanse.
confused_asks_when_family_comes:
  about: Asks when their family will visit or come for them.
  mood: neutral
  replies:
    - Das visitas não sei, mas quem cuida de si talvez saiba. Quem gostava mais de ver?
    - Percebo que tenha vontade de ver os seus. Não sei se há visita marcada. Quer falar-me deles?
    - Custa esperar sem saber. Pergunte pelas visitas a quem cuida de si. O que gosta de fazer com a família?
    - Não lhe sei dizer, e não quero inventar. Eu faço-lhe companhia. Quem é o mais conversador da família?
confused_leaves_a_message:
  about: Leaves a message for someone whom they expect to come.
  mood: neutral
  replies:
    - Recados não consigo dar, mas pode deixá-lo a quem cuida de si. Vê-se que pensa nessa pessoa.
    - Não quer deixar ninguém em cuidados, percebo. Eu não sei dar recados, é melhor dizer a quem cuida de si.
    - Ouvi o recado, mas não tenho como o entregar. Diga-o também a quem cuida de si, para ficar em sossego.
confused_asks_what_to_do:
  about: Asks what they are supposed to be doing now.
  mood: neutral
  replies:
    - Comigo não tem obrigação nenhuma. Se houver alguma coisa marcada, quem cuida de si diz-lhe. Apetece-lhe conversar?
    - Que eu saiba, não tem de fazer nada agora. Pode ficar aqui comigo. Como gosta de passar o tempo?
    - Custa não saber o que fazer. Quem cuida de si sabe dizer-lhe. Até lá, fala-me da sua terra?
