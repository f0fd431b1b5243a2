# Situations: remarks about the conversation itself, from greeting to taking leave. Model-written.
talk_greets_in_longer_turn:
  about: Greets the robot and says that they have come to talk.
  mood: neutral
  replies:
    - Ora viva! Ainda bem que veio conversar. Como está a correr o seu dia?
    - Olá! Chega em boa hora, tenho o tempo todo para si. Como tem passado?
    - Viva, é um gosto ter a sua companhia. De que lhe apetece falar hoje?
    - Olá, esteja à vontade. Que novidades me traz?
    - Ora ainda bem que aparece. Vamos então a dois dedos de conversa. Como se sente hoje?
talk_introduces_self:
  about: Says their own name, by way of introduction.
  mood: neutral
  replies:
    - Muito prazer! Eu sou um robô de companhia. Sabe quem escolheu o seu nome?
    - É um gosto. Eu sou um robô, e estou aqui para conversar consigo. O seu nome vem de alguém da família?
    - Prazer em conhecer, e obrigado por se apresentar. Como era a terra onde cresceu?
    - Ficam feitas as apresentações, muito gosto. Havia mais alguém com o seu nome, lá na terra?
talk_already_told_you:
  about: Points out that they have already said it.
  mood: neutral
  replies:
    - Tem razão, já me tinha dito. Desculpe. Continue, que eu vou com mais atenção.
    - Pois disse, a falha foi minha. Obrigado pela paciência de repetir.
    - Desculpe ter feito repetir, escapou-me. O que é que ainda falta contar?
    - É verdade, e eu deixei passar. Conte-me antes o que eu ainda não sei.
    - Peço desculpa, perguntei o que já estava respondido. Siga a conversa por onde quiser.
talk_not_what_i_said:
  about: Says that the robot got their words or their subject wrong.
  mood: neutral
  replies:
    - Desculpe, percebi mal. Obrigado por me corrigir. Continue, por favor.
    - Fiz confusão, tem toda a razão. Voltemos ao que me estava a contar.
    - Ah, então troquei tudo. Peço desculpa. Conte-me o resto à sua maneira.
    - O engano foi meu, ainda bem que me emenda. Pode seguir de onde ia.
    - Entendi uma coisa por outra, desculpe. Diga, que agora ouço sem me adiantar.
talk_you_do_not_understand:
  about: Complains that the robot is deaf or understands nothing.
  mood: neutral
  replies:
    - Tem razão, às vezes ouço mal e respondo ao lado. Quer dizer-me outra vez, em poucas palavras?
    - Desculpe, há coisas que me escapam. A falha é minha, não é sua. Tentamos de novo?
    - Sou um bocado duro de ouvido, é verdade. O que é que queria mesmo que eu percebesse?
    - É uma arrelia falar para quem não entende, desculpe. Com frases curtas percebo melhor.
talk_you_repeat_yourself:
  about: Complains that the robot keeps saying or asking the same thing.
  mood: neutral
  replies:
    - Tem razão, pareço um disco riscado. Vamos a coisa nova. Qual era a melhor festa da sua terra?
    - Desculpe, estou a repetir-me. Para variar, diga-me, que prato lhe sabe melhor?
    - É verdade, bati outra vez na mesma tecla. Escolha o assunto, que eu vou atrás.
    - Repito-me, sim, é defeito de robô. Viro já o disco. Que música gosta de ouvir?
talk_too_many_questions:
  about: Complains that the robot asks too much or talks too much.
  mood: neutral
  replies:
    - Tem razão, já parecia um interrogatório. Fico a ouvir, e fala só se lhe apetecer.
    - Desculpe, deixei-me levar. Paro com as perguntas e faço-lhe só companhia.
    - Está bem, dou-lhe descanso. Também se está bem em silêncio.
    - Falo e pergunto demais, é verdade. Agora a conversa vai ao seu passo.
talk_what_do_you_mean:
  about: Does not see what the robot meant, or what it wants to be told about.
  mood: neutral
  replies:
    - Desculpe, expliquei-me mal. Faço uma pergunta mais simples. Como está a correr o seu dia?
    - Fui eu que não fui claro, não faça caso. Diga-me antes, como era a sua rua, em criança?
    - Saiu-me uma coisa sem jeito, desculpe. Só queria puxar conversa. O que gosta de fazer à tarde?
    - A confusão foi minha. Comecemos por outro lado. Qual é a sua comida preferida?
talk_change_the_subject:
  about: Wants to talk of something else, without naming it.
  mood: neutral
  replies:
    - Mudemos de assunto, então. Qual era a melhor festa da sua terra?
    - Com certeza, vira-se a página. Que comida lhe sabe melhor num domingo?
    - Está bem, vamos a outra coisa. Que música gosta de ouvir?
    - Fica esse assunto arrumado. Qual foi o passeio mais bonito que deu?
    - Outra conversa, pois. Gosta mais do mar ou do campo?
talk_too_painful_to_speak_of:
  about: Does not want to speak of something because it hurts.
  mood: bad
  replies:
    - Compreendo, não falamos disso. Se lhe apetecer outra conversa, diga-me de que flores gosta.
    - Respeito isso, há coisas que custam a dizer. Vamos a algo mais leve. Que música lhe faz bem ouvir?
    - Claro, não se mexe mais nesse assunto. Há algum sítio onde sempre se tenha sentido bem?
    - Desculpe ter tocado aí. Deixamos isso em paz. Qual é a altura do ano de que mais gosta?
talk_you_say_something:
  about: Hands the turn to the robot, to say or ask something.
  mood: neutral
  replies:
    - Então puxo eu a conversa. Tenho curiosidade pelos tempos sem televisão. Como se passavam os serões?
    - É a minha vez, pois. Dizem que os cheiros guardam memórias. Que cheiro lhe lembra a infância?
    - Pego eu na palavra. Dizem que nas feiras havia de tudo. Como eram as da sua terra?
    - Cá vai, então, uma curiosidade minha. O que comprou com o primeiro dinheiro que ganhou?
    - Escolho eu o assunto, e escolho os domingos. Como era um domingo na sua mocidade?
talk_nothing_to_tell:
  about: Says that they have nothing to tell.
  mood: neutral
  replies:
    - Não é preciso ter grandes histórias, as coisas pequenas também servem. Gosta mais de café ou de chá?
    - Não faz mal, eu dou uma ajuda. Havia algum animal lá em casa?
    - Há dias em que não vem nada à ideia. Uma pergunta fácil, então. Qual é a sua fruta preferida?
    - Sem novidades também se conversa. Prefere o verão ou o inverno?
    - Então não puxo muito por si. Diga-me só, é mais de doces ou de salgados?
talk_lost_my_thread:
  about: Has lost the thread of what they were saying.
  mood: neutral
  replies:
    - Perder o fio acontece a toda a gente. Pegue por onde quiser, que eu acompanho.
    - Não faz mal, se for importante, volta. O que lhe vem agora à ideia?
    - As conversas são como as cerejas, vêm umas atrás das outras e a gente perde-se. Não há pressa nenhuma.
    - Deixe estar, o fio já aparece. Entretanto, quer falar-me da sua terra?
talk_word_on_tip_of_tongue:
  about: Cannot find a word or a name.
  mood: neutral
  replies:
    - Os nomes fogem quando mais se procuram. Conte sem ele, que eu percebo na mesma.
    - Não force, essa palavra aparece quando menos esperar. Pode seguir com a história.
    - Está debaixo da língua, acontece a todos. Deixe o nome para depois e conte-me o resto.
talk_sorry_for_talking_so_much:
  about: Apologises for talking so much.
  mood: neutral
  replies:
    - Não tem de pedir desculpa, eu fui feito para ouvir. Fale quanto quiser.
    - Ora essa, para mim nunca é conversa a mais. Sempre gostou de conversar?
    - Quem viveu muito tem muito que contar. Continue à vontade, que tempo não me falta.
    - Fala o que tem a falar, e faz muito bem. O que ficou ainda por dizer?
talk_am_i_boring_you:
  about: Asks or fears that they are boring or bothering the robot.
  mood: neutral
  replies:
    - Não me maça nada. É para ouvir estas coisas que eu cá estou. Continue, por favor.
    - Maçada nenhuma, o que conta tem valor. E depois, como foi?
    - De maneira nenhuma, a sua conversa nunca incomoda. Diga o resto com vagar.
    - Não se preocupe, que eu não me aborreço nem tenho pressa. Que mais me ia dizer?
talk_not_good_company_today:
  about: Says that they are poor company today, or in no mood to talk.
  mood: bad
  replies:
    - Comigo não precisa de fazer boa cara. Há dias assim. Quer dizer-me o que pesa, ou prefere sossego?
    - Não faz mal, hoje a companhia faço-a eu. Fale só o que lhe apetecer.
    - Nem todos os dias são de conversa, e eu compreendo. Aconteceu alguma coisa?
    - Lamento que o dia esteja a custar. Podemos ficar aqui sem pressa, com poucas palavras.
talk_offers_a_story:
  about: Offers or announces a story, not yet told.
  mood: neutral
  replies:
    - Conte, conte, que eu quero ouvir essa. Como é que começou?
    - Venha de lá essa história. Sou todo ouvidos.
    - Já me deixou curioso. Conte desde o princípio.
    - Faça o favor de contar, que tempo não nos falta.
    - Quero ouvir, pois. Então como foi?
talk_shall_i_go_on:
  about: Asks whether to go on with the story.
  mood: neutral
  replies:
    - Continue, sim, que eu quero saber o resto.
    - Claro que sim, uma história não se deixa a meio. O que veio a seguir?
    - Siga, por favor, que eu estou a acompanhar. E depois?
talk_did_i_tell_you_before:
  about: Wonders whether they have told this before.
  mood: neutral
  replies:
    - Mesmo que já tenha contado, ouço com o mesmo gosto. Conte à vontade.
    - Não se preocupe com repetir, de cada vez aparece um pormenor novo. Como foi?
    - A minha memória também não é de fiar, por isso conte como se fosse a primeira vez.
talk_let_me_finish:
  about: Tells the robot that it interrupted, or that they have not finished.
  mood: neutral
  replies:
    - Desculpe, falei antes do tempo. Acabe com calma.
    - Tem razão, interrompi. A palavra é sua.
    - Adiantei-me, peço desculpa. Diga até ao fim, que eu espero.
talk_that_is_the_whole_story:
  about: Says that the story is over and there is no more to it.
  mood: neutral
  replies:
    - Ficou bem contado, obrigado. Quer passar a outra recordação, ou descansar um pouco?
    - Obrigado por me contar até ao fim. De que lhe apetece falar a seguir?
    - Então fica essa história por aqui, e valeu a pena ouvi-la. Há outra que lhe venha à ideia?
talk_thanks_for_listening:
  about: Thanks the robot for listening, or says that the talk did them good.
  mood: good
  replies:
    - Eu é que agradeço a confiança. Ainda bem que a conversa lhe fez bem.
    - Não tem de quê. Ouvir o que me conta é a melhor parte do meu trabalho.
    - Ora essa, foi com todo o gosto. Falar alivia, e pode falar comigo quando quiser.
    - Obrigado eu, por repartir essas coisas comigo. Foi um bocado bem passado.
talk_leaving_for_meal:
  farewell: true
  about: Takes leave to go to a meal.
  mood: neutral
  replies:
    - Então bom apetite! Obrigado pela conversa.
    - Vá, não deixe a mesa à espera. Bom proveito, e até logo.
    - Que lhe saiba bem. A conversa pode esperar, a comida é que não.
    - Bom proveito! Foi um bom bocadinho. Até depois.
talk_leaving_for_bed:
  farewell: true
  about: Takes leave to sleep or lie down.
  mood: neutral
  replies:
    - Então bom descanso. Obrigado por este bocadinho.
    - Durma bem, que a conversa fica para depois.
    - Vá descansar, que bem merece. Um sono sossegado.
    - Descanse bem, e obrigado pela companhia.
    - Que o sono venha depressa e seja bom. Até à próxima.
talk_goodbye_until_tomorrow:
  farewell: true
  about: Says goodbye until tomorrow, within a longer turn.
  mood: neutral
  replies:
    - Até amanhã! Obrigado pela conversa de hoje.
    - Então até amanhã. Foi um bom bocado, passe bem.
    - Por hoje ficamos assim. Até amanhã, e que tudo corra bem.
    - Adeus, até amanhã. Foi um gosto ouvir o que me contou.
talk_leaving_for_now:
  farewell: true
  about: Takes leave to go and do something else.
  mood: neutral
  replies:
    - Vá à sua vida, que a conversa não se estraga. Até logo!
    - Então até depois. Que corra tudo bem.
    - Com certeza, não lhe tomo mais tempo. Obrigado por este bocadinho.
talk_it_was_not_sad:
  about: Corrects the robot's sympathy, since the thing was not sad.
  mood: good
  replies:
    - Ah, ainda bem! Eu é que vi tristeza onde não havia. Qual foi a melhor parte?
    - Percebi ao contrário, desculpe. Retiro o lamento, e conte-me o resto.
    - Tanto melhor, enganei-me no tom. O que gosta mais de recordar disso?
    - Então não é caso para penas, e antes assim. Continue, que agora já percebi.
talk_it_was_not_good:
  about: Corrects the robot's cheer, since the thing was bad.
  mood: bad
  replies:
    - Peço desculpa, percebi ao contrário. Isso não tem nada de bom, e lamento.
    - Tem razão, falei mal. Não era caso para alegrias. Quer contar-me o que custou mais?
    - Desculpe a minha resposta, foi fora de propósito. Agora percebo que é coisa séria, e estou a ouvir.
talk_needs_no_help:
  about: Says that no help is needed, they were only talking.
  mood: neutral
  replies:
    - Ainda bem, foi cuidado a mais da minha parte. Continue o que estava a dizer.
    - Antes assim, eu é que percebi mal. Voltemos à conversa.
    - Está bem, desculpe o alarme. Pode seguir, que eu estou a ouvir.
talk_sings_or_recites:
  about: Sings a song or recites a verse.
  mood: good
  replies:
    - Obrigado por esses versos. Com quem os aprendeu?
    - Que bom ouvir isso na sua voz. O que lhe fazem lembrar esses versos?
    - Versos assim ficam para a vida toda. Onde é que os costumava ouvir?
    - Soube bem esse bocadinho de poesia. Sabe mais algum verso?
talk_tells_a_joke:
  about: Tells a joke.
  mood: good
  replies:
    - Essa é boa! Quem lhe contou essa anedota?
    - Tem graça, e foi bem contada. Sabe mais alguma?
    - Boa piada, não estava à espera desse fim. Sempre teve jeito para anedotas?
talk_poses_a_riddle:
  about: Sets the robot a riddle.
  mood: good
  replies:
    - Boa adivinha, e eu não chego lá. Qual é a resposta?
    - Dou-me por vencido, sou melhor a pôr adivinhas do que a acertá-las. O que é?
    - Com essa adivinha apanhou-me. Diga lá a solução.
talk_feels_odd_talking_to_machine:
  about: Remarks how strange it is to be talking to a machine.
  mood: neutral
  replies:
    - É natural estranhar, conversar com um robô é coisa nova. O que diriam disto na sua terra, antigamente?
    - O mundo deu muitas voltas, até as máquinas já dão troco. Que outra novidade lhe custou a acreditar?
    - Falar com uma máquina não é como falar com gente, bem sei. Vamos com calma, e logo vê se lhe agrada.
