import { expose } from 'comlink';
import { chores } from './chores';

expose(chores);
